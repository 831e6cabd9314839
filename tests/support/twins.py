"""Two games played alike but for one seat's secret. No other viewer may tell them apart."""

from contextlib import suppress
from random import Random

from msgspec.structs import replace

from companion.engine.actions import Amend
from companion.engine.offers import Menu, offers_in
from companion.engine.seats import read_sent
from companion.engine.step import read_action
from companion.games.shelf.entries import sealed
from companion.i18n import Refusal
from companion.table.scene import in_language
from tests.support.arbitrary import arbitrary_line, filled_in


def _bids_shown(state):
    """Once all have bid, or the round is scored."""
    return state.lines, None if sealed(state) else state.open.entries


# All that the cardboard itself would show of a secret. Once it differs, so may anything else.
_SEEN_ANYWAY = {
    "nuclear-war": lambda state: [power.out for power in state.powers],
    "gang": lambda state: state.fight and state.fight.revealed,
    "le-traqueur": lambda state: state.searches,
    "wizard": _bids_shown,
    "skull-king": _bids_shown,
}


class Twins:
    def __init__(self, host, tables, owner, random):
        self._host, self._tables, self._random = host, tables, random
        self._setup, self._owner, self._knowers = tables[0].setup, owner, {owner}
        self._seats = range(len(self._setup.players))
        self.compared = 0
        """The moments at which the secrets differed, and the other viewers saw the same."""

    def play(self, inputs):
        """The owner goes first, so as to have a secret."""
        for number in range(inputs):
            seed, sender = self._random.random(), self._random.choice([None, *self._seats])
            for table in self._tables:
                table.draw = Random(seed).randrange
            if not self._compare(self._input(sender if number else self._owner)):
                break
        return self

    def _input(self, sender):
        """The answers that it got, unless it was the owner's, who alone reads them."""
        random, table = self._random, self._tables[0]
        luck = random.random()
        if sender is None and luck < 0.1:
            return [_answer(each.undo) for each in self._tables]
        offers = list(offers_in(table.offers(sender)))
        secrets = [each for each in offers if self._is_secret(each.action)]
        if sender == self._owner and secrets:
            actions = [filled_in(random, random.choice(secrets)) for _ in self._tables]
        elif secrets and luck < 0.5:
            actions = [filled_in(random, random.choice(secrets))] * 2
        elif offers and luck < 0.8:
            actions = [self._offered(sender)] * 2
        else:
            actions = [self._any_action(sender)] * 2
        answers = [
            _answer(each.play, action, seen=each.moment.revision, sender=sender)
            for each, action in zip(self._tables, actions, strict=True)
            if action
        ]
        return [] if sender in self._knowers else answers

    def _offered(self, sender):
        """As a player goes through the menus. The owner is a favourite target."""
        random = self._random
        choice = random.choice(self._tables[0].offers(sender))
        while isinstance(choice, Menu):
            choice = random.choice(choice.choices)
        action = filled_in(random, choice)
        aims = getattr(action, "target", None) is not None and random.random() < 0.5
        return replace(action, target=self._owner) if aims else action

    def _is_secret(self, action):
        return action.is_secret or self._setup.rules.is_private(self._states[0], action)

    def _any_action(self, sender):
        random, rules = self._random, self._setup.rules
        line = arbitrary_line(random, self._setup, self._states[0])
        if sender is None and random.random() < 0.25:
            # As the touchscreen asks while a track is private: the outcome is not shown first.
            step = random.randint(1, max(1, self._tables[0].latest.number))
            return Amend(step, random.choice([None, line]), drop=True)
        if sender is None and random.random() < 0.5:
            line = {"do": random.choice(["reveal", "end-round", "begin"])}
        with suppress(Refusal):
            return read_action(rules, line) if sender is None else read_sent(rules, line)
        return None

    @property
    def _states(self):
        return [table.latest.state for table in self._tables]

    def _compare(self, answers):
        """False once the secret has been told."""
        self._host.settle()
        rules, (state, twin) = self._setup.rules, self._states
        seen_anyway = _SEEN_ANYWAY.get(rules.id, lambda state: None)
        if any(table.moment.view.over for table in self._tables):
            return False
        if seen_anyway(state) != seen_anyway(twin):
            return False
        if (payment := getattr(state, "payment", None)) and payment.is_untold:
            self._knowers.add(payment.payee)  # They were handed the cards.
            self._knowers.discard(None)
        assert answers[:1] == answers[1:]
        first, second = (self._on_the_touchscreen(table) for table in self._tables)
        assert first == second
        for viewer in {None, *self._seats} - self._knowers:
            first, second = (sent_to(table, viewer) for table in self._tables)
            assert first == second
        self.compared += rules.secret(state, self._owner) != rules.secret(twin, self._owner)
        return True

    def _on_the_touchscreen(self, table):
        """With what the home screen, the charts, the LEDs, the buzzer and the dial are given."""
        rules, step = self._setup.rules, table.moment.step
        entries = [(entry.round, entry.lines) for entry in table.entries()]
        redo = table.moment.redo and table.moment.redo.log
        course = self._host.store.history.course(table.id, table.setup, step.number)
        told = step.log, step.cues, step.reveals, redo, entries, course
        return rules.summary(step.state), rules.standing(step.state), told


def sent_to(table, viewer):
    """All that a viewer's device is sent, but for the revision, which differs between Tables."""
    scene = replace(table.scene(viewer), revision=0)
    return in_language((scene, table.offers(viewer)), table.setup.players, "en")


def _answer(do, *arguments, **options):
    try:
        do(*arguments, **options)
    except Refusal as refusal:
        return type(refusal), refusal.reason
    return None
