"""Short ways to play La guerre nucléaire on the touchscreen, and to read it."""


def people(player):
    return [power.population for power in player.state.powers]


def controls(player):
    return {control.name for control in player.stage.controls()}


def written(player, text):
    writings = (each for element in player.stage.tree() for each in element.writings)
    return next(each for each in writings if each.text.replace("\u00a0", " ") == text)


def begin(player, *totals):
    player.tap("nuclear-war", *["+ Add a player"] * (len(totals) - 2), "Start")
    player.play({"do": "deal", "totals": list(totals)})
    player.tap("Begin")
    player.wait(1)
    player.heard()
    player.taps = 0


def launch(player):
    player.play({"do": "attack", "seat": 0, "target": 1, "carrier": "polaris", "warhead": 10})
