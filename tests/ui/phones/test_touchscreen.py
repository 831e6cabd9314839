from tests.support.games import setup_of
from tests.support.phones import Site


def test_a_phone_plays_on_the_touchscreen(player):
    player.shell.start(setup_of("gang", 4))
    player.play({"do": "next"})
    site = Site.beside(player)
    phone = site.join(0)
    stream = phone.listen()
    before = stream.next()
    assert phone.play({"do": "next"}).status == 200
    assert stream.next()["view"]["turn"] == player.view.turn != before["view"]["turn"]
