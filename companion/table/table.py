"""The one door: every touch, button and card changes a game through its Table."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, Generic, NamedTuple

from msgspec.structs import replace

from companion.engine.actions import Action
from companion.engine.amend import step_after
from companion.engine.chance import Draw
from companion.engine.cues import Cue
from companion.engine.log import Entry
from companion.engine.offers import Choice
from companion.engine.rules import S
from companion.engine.seats import Forbidden, is_for_seat, offers_for, permitted
from companion.engine.situation import Situation
from companion.engine.step import Step, read_action, with_chance
from companion.engine.timer import SandTimer
from companion.engine.view import view_of
from companion.i18n import Message, Refusal, say
from companion.people import told_apart
from companion.store.store import Store
from companion.table.moment import Hold, Moment
from companion.table.revisions import Change, Revisions, Stale
from companion.table.scene import LOG_LINES, Scene
from companion.table.stopwatch import Stopwatch
from companion.table.timeline import Timeline
from companion.threads import Post

LONGEST_HOLD_SECONDS = 15
THINKING_SECONDS = 0.6
"""Between the opponent's steps, so that the player can follow them."""
_MOMENTS_RECALLED = 16


class Subscriber:
    """Something that watches a Table. It overrides what it needs."""

    @property
    def is_busy(self) -> bool:
        """Its user is looking elsewhere, so the opponent waits."""
        return False

    def lead_up_to(self, hold: Hold[Any]) -> None:
        """A step was played and saved. To animate its result first, keep the hold meanwhile."""

    def show(self, table: "Table[Any]", cues: Sequence[Cue]) -> None:
        """`table.moment` has changed."""

    def timer_changed(self, table: "Table[Any]", warning: Cue | None) -> None:
        """The sand was stopped or started, or has reached a warning."""

    def closed(self) -> None:
        """The game was left."""


class Surroundings(NamedTuple):
    """All that a Table needs from outside."""

    store: Store
    post: Post
    clock: Callable[[], float]
    draw: Draw
    revisions: Iterator[int]


class Table(Generic[S]):
    """One open game.

    An input is judged at once against the latest step, so quick taps keep their order. Subscribers
    see its result only after the store has answered, and after any hold on it has ended.
    """

    def __init__(self, timeline: Timeline[S], around: Surroundings, *, saved: bool) -> None:
        self.id, self.setup, self.draw = timeline.id, timeline.setup, around.draw
        self.people = told_apart(timeline.people)
        self._timeline, self._post, self._clock = timeline, around.post, around.clock
        self._revisions = Revisions(around.revisions)
        self._opponent = self.setup.rules.opponent(self.setup.options)
        self._subscribers: list[Subscriber] = []
        self._hold: Hold[S] | None = None
        self._public: Scene | None = None
        self._on_its_way: list[Moment[S]] = []
        self._changed_at = self._clock()
        self._games = games = around.store.games
        self._stopwatch = Stopwatch(self._clock, games.time_taken(self.id))
        self.timer = SandTimer(self._clock, games.sand(self.id), partial(games.checkpoint, self.id))
        self.moment = replace(self._latest_moment(played=False), saved=saved)
        self._shown = deque([self.moment], maxlen=_MOMENTS_RECALLED)

    # Watching

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.append(subscriber)
        subscriber.show(self, ())

    @property
    def latest(self) -> Step[S]:
        """The step that undo would revert. It may not have been shown yet."""
        return self._timeline.latest

    def log(self) -> Iterator[Message]:
        """From the latest line that has been shown, backwards."""
        return self._timeline.log(self.moment.step)

    def entries(self) -> Iterator[Entry[S]]:
        """What mattered, as the game now has it, from the latest backwards."""
        return self._timeline.entries(self.moment.step)

    def whole_event(self, number: int) -> tuple[int, int]:
        """The first and last steps of the attack or the fight that this step is part of."""
        return self._timeline.whole_event(number)

    @property
    def situation(self) -> Situation:
        return self.setup.rules.situation(self.moment.step.state, self.setup.options)

    def scene(self, viewer: int | None = None) -> Scene:
        """What is public is worked out once a step, however many are looking."""
        if self._public is None or self._public.revision != self.moment.revision:
            self._public = self._public_scene()
        scene = replace(self._public, timer=self.timer.reading)
        if viewer is None:
            return scene
        rules, state = self.setup.rules, self.moment.step.state
        secret, prompt = rules.secret(state, viewer), rules.prompt(state, viewer)
        return replace(scene, viewer=viewer, secret=secret, prompt=prompt)

    def _public_scene(self) -> Scene:
        rules, moment, state = self.setup.rules, self.moment, self.moment.step.state
        log: list[Message] = []
        with suppress(Refusal):  # A damaged step costs only the lines before it.
            log.extend(islice(self.log(), LOG_LINES))
        return Scene(
            revision=moment.revision,
            viewer=None,
            view=moment.view,
            people=self.people,
            situation=self.situation,
            tracks=tuple(rules.tracks(state)),
            timer=None,
            log=tuple(log),
            secret=None,
            picture=rules.picture(state),
            remarks=tuple(rules.remark(state, seat) for seat in range(len(self.people))),
        )

    def offers(self, viewer: int | None) -> tuple[Choice, ...]:
        if viewer is None or self._is_opponent(viewer):
            return ()
        return offers_for(self.setup, self.moment.step, viewer)

    @property
    def is_opponents_turn(self) -> bool:
        return not self.moment.view.over and self._is_opponent(self.moment.view.turn)

    # Playing

    def play(self, action: Action, *, seen: int | None = None, sender: int | None = None) -> None:
        """`seen` is the revision that the action answers. With no `sender`, it is the table's own.

        Raises `Forbidden`, `Stale`, or the rules' `Refusal`.
        """
        before = self.latest
        if sender is not None:
            action = self._permitted(action, sender, seen)
        if seen is not None:
            self._revisions.check(seen, action, sender)
        action = with_chance(self.setup, before.state, action, self.draw)
        step = self.preview(action)
        self._timeline.append(step, self._stopwatch.to_save(), self._stored)
        self._expect(Change(action, sender, step.reveals))

    def preview(self, action: Action) -> Step[S]:
        """The step that this would make. Nothing changes."""
        return step_after(self.setup, self._timeline.step, self.latest.number, action)

    def undo(self) -> None:
        self._timeline.undo(self._stopwatch.to_save(), self._stored)
        self._expect(Change())

    def redo(self) -> None:
        self._timeline.redo(self._stopwatch.to_save(), self._stored)
        self._expect(Change())

    def play_opponent(self) -> None:
        if self._opponent and self.is_opponents_turn:
            action = self._opponent.choose(self.moment.step.state, self.draw)
            self.play(action, seen=self.moment.revision)

    def toggle_timer(self) -> None:
        if self.timer.left:
            self.timer.pause(not self.timer.paused)
            self._time_the_turn()
            self._tell_of_timer(None)

    def tick(self) -> None:
        """Call it several times a second, for whatever happens as time passes."""
        if warning := self.timer.poll():
            self._tell_of_timer(warning)
        waited = self._clock() - self._changed_at
        if self._hold and waited > LONGEST_HOLD_SECONDS:
            self._hold.end()
        elif waited >= THINKING_SECONDS and self._opponent_may_go_on():
            self.play_opponent()

    def checkpoint(self) -> None:
        """Save the time that has passed since the last step."""
        self.timer.checkpoint()
        self._games.keep_time(self.id, self._stopwatch.to_save())

    def close(self) -> None:
        self.timer.pause()
        self.checkpoint()
        subscribers, self._subscribers = self._subscribers, []
        for subscriber in subscribers:
            subscriber.closed()

    def _permitted(self, action: Action, sender: int, seen: int | None) -> Action:
        """What the seat might have sent when it last looked is late, rather than forbidden."""
        if self._is_opponent(sender):
            raise Forbidden(say("That cannot be done from {who}’s seat.", who=sender))
        try:
            return permitted(self.setup, self.latest.state, action, sender)
        except Forbidden:
            is_fresh = seen in (None, self._revisions.latest)
            if is_fresh or not is_for_seat(self.setup.rules, action, sender):
                raise
            for moment in self._shown:
                if moment.revision == seen:
                    permitted(self.setup, moment.step.state, action, sender)
            raise Stale(say("The game has just moved on. Look again.")) from None

    # From a change to the subscribers

    def _expect(self, change: Change) -> None:
        self._revisions.add(change)
        self._stopwatch.saved()
        moment = self._latest_moment(played=change.action is not None)
        self._on_its_way.append(replace(moment, sender=change.sender))

    def _latest_moment(self, *, played: bool) -> Moment[S]:
        step, rules = self.latest, self.setup.rules
        self.timer.follow(rules.time_limit(step.state), step.number, played=played)
        self._time_the_turn()
        action = read_action(rules, step.action) if step.action else None
        view = view_of(self.setup, step.state)
        return Moment(self._revisions.latest, step, action, view, self._timeline.undone(), played)

    def _stored(self, saved: bool) -> None:
        """On the store's thread, which answers in the order of the changes."""
        self._post(partial(self._arrive, saved))

    def _arrive(self, saved: bool) -> None:
        moment = replace(self._on_its_way.pop(0), saved=saved)
        if saved and not self._on_its_way:
            self._timeline.forget_distant_steps()
        if self._hold:
            self._hold.end()
        self._changed_at = self._clock()
        if not (moment.played and self._is_held(moment)):
            self._show(moment)

    def _is_held(self, moment: Moment[S]) -> bool:
        rules, action = self.setup.rules, moment.action
        spin = rules.spin_result(moment.step.state, action) if action else None
        self._hold = hold = Hold(moment, spin, partial(self._show, moment))
        for subscriber in self._subscribers:
            subscriber.lead_up_to(hold)
        return bool(hold.keepers)

    def _show(self, moment: Moment[S]) -> None:
        self.moment, self._hold, self._changed_at = moment, None, self._clock()
        self._shown.append(moment)
        for subscriber in self._subscribers:
            subscriber.show(self, moment.step.cues if moment.played else ())

    def _tell_of_timer(self, warning: Cue | None) -> None:
        for subscriber in self._subscribers:
            subscriber.timer_changed(self, warning)

    def _time_the_turn(self) -> None:
        standing = self.setup.rules.standing(self.latest.state)
        is_paused = self.timer.limit is not None and self.timer.paused
        self._stopwatch.run_for(None if standing.over or is_paused else standing.turn)

    def _is_opponent(self, seat: int) -> bool:
        return self._opponent is not None and self._opponent.seat == seat

    def _opponent_may_go_on(self) -> bool:
        """After an undo it waits to be asked, or its steps could never be taken back."""
        is_settled = self.moment.revision == self._revisions.latest and self.moment.redo is None
        return is_settled and not any(each.is_busy for each in self._subscribers)
