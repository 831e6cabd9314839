"""From films of hands to the tracks, with no tap on Scan, and in as few taps as the design asks."""

from contextlib import contextmanager

from tests.support.following import coloured, filmed, lay, start, steps, watch
from tests.ui.touch.cards.test_scanning import tracks
from ui.touch.games.traque.habits import toggle_habit


@contextmanager
def taps(player, count):
    """Until the first of them, the cards have opened nothing and played nothing."""
    assert player.stage.dialog is None
    before = player.taps
    yield
    assert (player.taps - before, player.stage.dialog) == (count, None)


def test_la_guerre_nucleaire(player):
    start(player, "nuclear-war", players=4)
    with taps(player, 4):
        for tens in range(4):
            lay(player, "population-25", *["population-10"] * tens, *["population-5"] * (7 - tens))
            player.tap("primary")
    assert tracks(player, "population") == [60, 65, 70, 75]
    lay(player)
    player.tap("Begin")

    film = filmed(player)
    speech = film.lay("propaganda", at=(0.2, 0.5))
    watch(player)
    assert (coloured(player), steps(player)) == (["pick 1", "pick 2", "pick 3"], 5)
    with taps(player, 1):
        player.tap("pick 2")
    assert tracks(player, "population") == [70, 65, 60, 75]

    film.nudge(speech)
    film.lay("atlas", at=(0.5, 0.5))
    watch(player)
    assert coloured(player) == ["Turn it up"]
    film.lay("warhead-20", at=(0.8, 0.5))
    watch(player)
    with taps(player, 2):
        player.tap("pick 3", "Spin")
        player.wait(8, step=0.5)
    assert (player.state.war, player.state.strike, coloured(player)) == (True, None, [])
    assert tracks(player, "population")[3] < 75


def test_traque(player, draws):
    film = filmed(player, seed=2)
    start(player, "traque")
    rifle = film.lay("rifle", at=(0.2, 0.5))
    watch(player)
    with taps(player, 1):
        player.tap("primary")
    assert [each.sides for each in player.state.heroes[0].weapons] == [6, 8]

    film.take(rifle)
    film.lay("door", at=(0.2, 0.5))
    pair = film.lay("terrorists-3-4", at=(0.45, 0.5))
    film.rest_on(pair, seconds=1)
    watch(player)
    assert player.sees("Noise: 1. One more Noise")
    assert player.control("primary").name == "Hide (−1 Time)"

    player.heard()
    film.lay("door", at=(0.7, 0.5))
    watch(player)
    assert (player.sees("Ambush! 2 Noises"), steps(player)) == (True, 1)
    assert player.heard()
    draws += [6] * 4
    with taps(player, 1):
        player.roll()
    assert (player.state.fight, player.state.time, coloured(player)) == (None, 19, [])
    assert not player.sees("Ambush!")


def test_traque_with_real_dice(player):
    toggle_habit(player.shell.store.library, "real_dice")
    start(player, "traque", players=2, follow_turns=False)
    lay(player, "terrorist-5", "terrorists-3-4")
    with taps(player, 2):
        player.tap("pick 1", "4+")
    assert (player.state.fight.standing, tracks(player, "health")) == ((3,), [4, 3])


def test_la_traque(player):
    film = filmed(player, seed=3)
    start(player, "la-traque", {"do": "first", "seat": 0}, players=3, by_seat=True)
    cards = [film.lay("scientist", at=(0.15, 0.5)), film.lay("rumour", at=(0.38, 0.5))]
    watch(player)
    assert player.sees("missing")
    cards += [film.put("rumour", at=(0.62, 0.5)), film.put("document", at=(0.85, 0.5))]
    watch(player)
    assert player.sees("the clues are enough")
    with taps(player, 1):
        player.tap("pick 1")
    assert tracks(player, "science") == [0, 2, 0]

    for card in cards:
        film.remove(card)
    film.lay("objective", at=(0.5, 0.5))
    watch(player)
    with taps(player, 1):
        player.tap("primary")
    assert (tracks(player, "science"), tracks(player, "domination")) == ([0, 0, 0], [0, 1, 0])


def test_le_gang(player):
    film = filmed(player, seed=4)
    start(player, "gang", {"do": "first", "seat": 0}, {"do": "next"}, players=4)
    points = player.state.gangs[0].points
    traction = film.lay("traction", at=(0.3, 0.5))
    watch(player)
    with taps(player, 1):
        player.tap("primary")
    film.pass_over(traction)
    sten = film.lay("sten", at=(0.7, 0.5))
    watch(player)
    with taps(player, 1):
        player.tap("pick 2")
    assert (player.state.gangs[0].points, coloured(player)) == (points + 6, [])
    assert [(each.seat, each.bullets) for each in player.state.stens] == [(2, 5)]

    player.play(*[{"do": "next"}] * 4, {"do": "heist", "banks": [[3, 2, 0, 0]]})
    film.cover(sten, "colt")
    watch(player)
    with taps(player, 1):
        player.tap("pick 1")
    assert player.state.heists[0].pawns == (3, 1, 0, 0)


def test_a_still_table_is_photographed_less_often_and_a_card_is_offered_all_the_same(player):
    start(player, "traque")
    player.wait(5)
    taken = player.camera.frames
    player.wait(3)
    assert 9 <= player.camera.frames - taken <= 11
    player.show("rifle")
    assert coloured(player)
