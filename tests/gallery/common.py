from hardware.gpio import Gpio, Status
from tests.gallery.starts import seat


def tour(player):
    yield "home"
    player.tap("Games")
    yield "no-games"
    player.tap("back", "settings")
    yield "settings"
    player.tap("back")
    seat(player, "traque", 2)
    player.tap("Start", "menu", "Log")
    yield "empty-log"
    player.tap("close", "menu", "Leave the table", "traque", "seat 1", "Remove", "seat 0")
    yield "keyboard"
    player.tap("others")
    yield "keyboard-others"
    player.tap("close")
    yield "recent-players"
    player.tap("Start", "primary", "undo", "menu")
    yield "menu"
    player.tap("Leave the table")
    yield "home-resume"
    for _ in range(5):
        player.tap("traque", "Start")
        player.play({"do": "win"})
        player.tap("Home")
    player.tap("Games")
    yield "games"
    player.tap("back", "Resume")
    player.shell.handle_exception(ZeroDivisionError("an example"))
    yield "error"
    player.simulate()
    player.tap("Resume")
    player.wait(0.5)
    yield "simulated"
    player.shell.preferences.file.path.write_text("[pins]\nbuzzer = 17\n")
    player.restart(lambda: Gpio(Status.ABSENT))
    yield "home-warning"
    player.tap("settings")
    yield "settings-mistake"
