"""Every screen and dialog, reached by touch, with the most players and the longest names.

`make gallery` draws them, and a test checks them. A tour yields the name of each stop.
"""

from companion.i18n import speak
from tests.gallery import (
    amending,
    cards,
    common,
    device,
    free_table,
    gang,
    history,
    la_traque,
    le_traqueur,
    nuclear_war,
    people,
    phones,
    shelf,
    traque,
)

TOURS = {
    "common": common.tour,
    "traque": traque.tour,
    "la-traque": la_traque.tour,
    "gang": gang.tour,
    "nuclear-war": nuclear_war.tour,
    "le-traqueur": le_traqueur.tour,
    "free-table": free_table.tour,
    "shelf": shelf.tour,
    "cards": cards.tour,
    "history": history.tour,
    "people": people.tour,
    "amending": amending.tour,
    "phones": phones.tour,
    "device": device.tour,
}


def walk(player, tour, language):
    speak(language)
    player.shell.go_home()
    player.frame(1)
    yield from TOURS[tour](player)
