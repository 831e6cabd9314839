"""The link that logs a finished game in BG Stats. It needs no server, since it holds the game."""

from datetime import UTC
from typing import Any
from urllib.parse import quote

import msgspec

from companion.engine.actions import DrawFirst, TakeTurn
from companion.engine.step import read_action
from companion.people import name_key, tidy
from companion.store.store import Store
from companion.table.timeline import Timeline

_ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="


def play_link(store: Store, game_id: str) -> str:
    """Its ids stay the same from one evening to the next, so the app asks who is who only once."""
    game = store.games.find(game_id)
    timeline: Timeline[Any] = Timeline(store.games, game_id)
    seconds = store.history.duration(game_id)
    rules, options = timeline.setup.rules, timeline.setup.options
    standing, first = rules.standing(timeline.latest.state), _first_player(timeline)
    title, roles = str(rules.title_for(options)), rules.roles(len(game.people), options)
    players = [
        {
            "name": tidy(person.name),
            "sourcePlayerId": person.id,
            "winner": seat in standing.winners,
            "startPlayer": seat == first,
            **({"score": standing.scores[seat]} if standing.scores else {}),
            **({"role": str(roles[seat])} if roles else {}),
        }
        for seat, person in enumerate(game.people)
    ]
    play = {
        "sourceName": "Table Companion",
        "sourcePlayId": game.origin,
        "playDate": f"{game.started.astimezone(UTC):%Y-%m-%d %H:%M:%S}",
        **({"durationMin": minutes} if (minutes := round(seconds / 60)) else {}),
        "game": {
            "name": title,
            "sourceGameId": rules.id
            if title == str(rules.title)
            else f"{rules.id} {name_key(title)}",
            "highestWins": not standing.lowest_wins,
            "noPoints": not standing.scores,
        },
        "players": players,
    }
    return _ADDRESS + quote(msgspec.json.encode(play), safe="")


def _first_player(timeline: Timeline[Any]) -> int:
    """Whoever took the first turn, after any set-up that everyone does at once."""
    rules = timeline.setup.rules
    if (first := rules.first_player(timeline.latest.state)) is not None:
        return first
    for number in range(1, timeline.latest.number + 1):
        action = read_action(rules, timeline.step(number).action)
        if not action.is_concurrent:
            chooses = isinstance(action, DrawFirst | TakeTurn)
            return rules.standing(timeline.step(number if chooses else number - 1).state).turn
    return 0
