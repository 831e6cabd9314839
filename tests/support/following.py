"""A player whose camera follows the table, and hands that move cards under it."""

from tests.support.films import RATE, Film
from tests.support.games import setup_of

LET_GO_SECONDS = 1.5
"""A card is announced within a second, and its button then takes no tap for half of one."""


def follow(player):
    """As it is on every evening after the camera was first aimed."""
    player.shell.preferences.change(follow=True, camera_area=(0, 0, 100, 100))


def start(player, game, *lines, players=1, **options):
    follow(player)
    player.camera.lay()
    player.shell.start(setup_of(game, players, **options))
    player.play(*lines)


def steps(player):
    return player.screen.game.moment.step.number


def filmed(player, seed=1, **looks):
    """It opens on the bare mat."""
    player.camera.film, player.camera.is_live = Film(seed, **looks), False
    player.camera.film.wait(0.3)
    return player.camera.film


def watch(player):
    """To the end of what has been filmed so far."""
    film = player.camera.film
    film.wait(LET_GO_SECONDS)
    player.wait(film.end - film._filmed / RATE)


def until(player, condition):
    for _ in range(40):
        player.frame(0.1)
        if condition():
            return
    raise AssertionError("it did not happen")


def lay(player, *cards, **conditions):
    """All at once and with no hand, in place of any others. Quicker than a film."""
    player.camera.lay()
    until(player, lambda: (sight := player.shell.station.mat.sight).is_settled and not sight.cards)
    if cards:
        player.camera.lay(*cards, **conditions)
        player.wait(LET_GO_SECONDS)


def coloured(player):
    """The names of the buttons that cards have made."""
    return [each.name for each in player.stage.controls() if type(each).__name__ == "_Offered"]


def in_the_picture(player, across, down):
    """A spot on the glass while the camera is aimed, from shares of its picture."""
    corners = player.control("area")
    x, y, w, h, _ = corners._photo.frame
    spot = corners.area._replace(x=x + across * w, y=y + (1 - down) * h, w=0, h=0)
    return player.spot_in(corners, spot)
