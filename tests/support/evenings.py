"""Films whose gestures are drawn by lot, and how what was told of a film differs from its truth."""

from companion.cards import practice
from tests.support.films import Film

PLACES = [(x, y) for x in (0.16, 0.39, 0.61, 0.84) for y in (0.27, 0.73)]
_NAMES = [name.removeprefix("practice-") for name in practice.CARDS]
_GESTURES = ("lay", "lay", "lay", "take", "take", "cover", "slide", "nudge", "rest_on", "pass_over")


def evening(seed, gestures=12, **looks):
    """Its cards come from a few, so that twins and copies meet."""
    film = Film(seed, **looks)
    dice, piles = film.dice, {}
    names = _NAMES[(first := dice.integers(len(_NAMES) - 5)) : first + 6]

    def one_of(choices):
        return choices[dice.integers(len(choices))]

    for place in PLACES[: dice.integers(3)]:
        piles[place] = film.put(one_of(names), place)
    film.wait()
    for _ in range(gestures):
        gesture = one_of(_GESTURES) if piles else "lay"
        free = [each for each in PLACES if each not in piles]
        card = piles[place := one_of(list(piles))] if piles else None
        _upset(film)
        if gesture == "lay" and free:
            place = one_of(free)
            piles[place] = film.lay(one_of(names), place, hold=one_of((0.1, 0.3, 1)))
        elif gesture == "take":
            film.take(piles.pop(place))
            piles |= {place: card.covers} if card.covers else {}
        elif gesture == "cover" and not card.covers:
            others = [name for name in names if f"practice-{name}" != card.name]
            piles[place] = film.cover(card, one_of(others))
        elif gesture == "slide" and free and not card.covers:
            piles[to := one_of(free)] = piles.pop(place)
            film.slide(card, to, hold=one_of((0.2, 2)))
        elif gesture in ("nudge", "rest_on", "pass_over"):
            getattr(film, gesture)(card)
    return film


def _upset(film):
    lot, width = film.dice.random(), film.size[0]
    if lot < 0.12:
        film.shadow(film.dice.uniform(1.5, 4), softness=film.dice.choice((5, 60)))
    elif lot < 0.18:
        film.bump(*film.dice.uniform(-1, 1, 3) * (0.025 * width, 0.02 * width, 2))


def compared(told, truth, early=0.5, late=1):
    """The delay of each event that was told in time, those that were not, and the false ones."""
    delays, missed, false = [], [], list(told)
    for at, *what in truth:
        match = next((e for e in false if [*e[1:]] == what and -early <= e[0] - at <= late), None)
        if match:
            false.remove(match)
            delays.append(match[0] - at)
        else:
            missed.append((round(at, 1), *what))
    return delays, missed, false
