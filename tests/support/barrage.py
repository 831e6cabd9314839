"""Seeded requests, well formed or not, at the test’s own server. Each is checked as it ends."""

import json
import socket
from collections import Counter
from contextlib import suppress
from random import Random

from companion.engine.chance import Chance
from companion.engine.step import read_action
from companion.games import GAMES, rules_of, shipped_games
from companion.record import read_record
from tests.support.arbitrary import arbitrary_line
from ui.examples import example

_REQUESTS_A_GAME = 80
_SHELF = [game for game in shipped_games() if game not in GAMES]
_ODD = [None, True, -1, 0, 1, 7, 2**63, 10**40, 1.5, "", "0", "\0", "\ud800", "{who}", "é" * 300]
_ODD += [[], {}, [[[[]]]], {"do": "spin"}, [0] * 500]
_PATHS = ["/", "/tv", "/api", "/api/words?lang=%ff", "/api/scene", "/api/seats", "/api/join"]
_PATHS += ["/api/play", "/api/play/", "//", "/../..", "/art/a/b.svg", "/%", "/" + "a" * 9000]
_PATHS += ["/api/files", "/api/files/download", "/api/files/upload", "/files/ticket"]
_ELSEWHERE = [{"Host": "elsewhere.example"}, {"Origin": "http://elsewhere.example"}]


def barrage(hall, requests, seed=0):
    """Returns how many answers had each status, and how many steps were played."""
    shots = _Barrage(hall, Random(seed))
    while shots.sent < requests:
        for game in (*GAMES, shots.random.choice(_SHELF)):
            if shots.sent < requests:
                shots.at(game, min(requests, shots.sent + _REQUESTS_A_GAME))
    return shots.tally


class _Barrage:
    def __init__(self, hall, random):
        self.hall, self.site, self.random = hall, hall.site, random
        self.tally, self.sent = Counter(), 0

    def at(self, game, until):
        hall = self.hall
        if game in _SHELF:
            hall.start(game, self.random.choice(rules_of(game).players))
        else:
            record = read_record(example(game))
            del record.steps[self.random.randint(1, len(record.steps)) :]
            hall.room.resume(hall.host.store.games.add(record))
        freed = {"freed": self.site.join(None).token}
        hall.desk.free(*hall.desk.roster.phones)
        seats = [seat.number for seat in hall.desk.seats.all() if not seat.is_opponent]
        self.seated = {seat: self.site.join(seat).token for seat in seats}
        self.others = freed | {"watcher": self.site.join(None).token, "none": None, "code": "x"}
        self.played = []
        shots = [self.offer] * 4 + [self.plausible] * 4 + [self.mangled] * 3
        shots += [self.repeat, self.outsider, self.joiner, self.stray, self.noise]
        while self.sent < until:
            hall.host.now += 0.05
            before = hall.table.latest
            may_step = self.random.choice(shots)()
            hall.host.settle()
            assert hall.table.latest.number - before.number == bool(may_step), self.last
        for seat, token in self.seated.items():
            assert self.send("GET", "/api/scene", None, token).body["viewer"] == seat
        assert len(hall.actions()) == hall.table.latest.number

    def send(self, *request):
        self.last, self.sent = request, self.sent + 1
        answer = self.site.request(*request)
        self.tally[answer.status] += 1
        assert answer.status < 500, request
        return answer

    def body(self, action):
        revision = self.hall.table.moment.revision - self.random.choice([0] * 9 + [1, -1])
        return {"id": f"{self.sent}", "revision": revision, "action": action}

    def offered(self, seat):
        """One of the page's buttons, or else anything."""
        choice = {"choices": self.send("GET", "/api/scene", None, self.seated[seat]).body["offers"]}
        while choice.get("choices"):
            choice = self.random.choice(choice["choices"])
        action = choice.get("action") or self.any_action()
        for blank in choice.get("blanks", ()):
            outer, _, inner = blank["field"].partition(".")
            if inner and self.random.random() < 0.8:
                action.setdefault(outer, {})[inner] = self.filling(blank)
        return action

    def filling(self, blank):
        """For a field of a score sheet, mostly of its own kind."""
        answers = [each["value"] for each in blank.get("answers", ())] or blank.get("seats")
        usual = answers or ([True, False] if blank["kind"] == "yes-no" else [0, 1, 2, 5, 20])
        return self.random.choice(usual if self.random.random() < 0.9 else _ODD)

    def any_action(self):
        table = self.hall.table
        if self.random.random() < 0.05:
            return {"do": "amend", "step": table.latest.number, "action": None}
        return arbitrary_line(self.random, table.setup, table.latest.state)

    def any_seat(self):
        turn = self.hall.table.moment.view.turn
        return self.random.choice([*self.seated, *[turn] * 2 * (turn in self.seated)])

    def play(self, seat, body):
        """Whether it was played. If so, it was this seat's to play, and brought no dice."""
        table = self.hall.table
        rules, before = table.setup.rules, table.latest
        if self.send("POST", "/api/play", body, self.seated[seat]).status != 200:
            return False
        if any(played[1]["id"] == body["id"] and played[0] == seat for played in self.played):
            return False
        self.tally["steps"] += 1
        self.played.append((seat, body))
        step, sent = table.latest, body["action"]
        kinds = rules.sent_at_any_time + rules.sent_in_turn
        drawn = {each.__struct_config__.tag: each for each in kinds if issubclass(each, Chance)}
        assert body["revision"] < table.moment.revision, body
        # In Traqué, a partner hands the turn over by naming the other.
        assert sent.get("seat") in (None, seat) or step.action["do"] == "turn", body
        if kind := drawn.get(step.action["do"]):
            assert set(sent) <= {"do", *kind.__struct_encode_fields__}, body
        else:
            assert step.action["do"] != "amend", body
            assert rules.may_send(before.state, read_action(rules, step.action), seat), body
        return True

    # Each of these says whether it should have made a step.

    def offer(self):
        seat = self.any_seat()
        return self.play(seat, self.body(self.offered(seat)))

    def plausible(self):
        return self.play(self.any_seat(), self.body(self.any_action()))

    def mangled(self):
        seat, random = self.any_seat(), self.random
        body = self.body(self.offered(seat) if random.random() < 0.5 else self.any_action())
        part = random.choice([body, body["action"], body["action"]])
        key = random.choice([*part, *part, "seat", "roll", "dice"])
        part[key] = random.choice(_ODD)
        if random.random() < 0.1:
            del part[key]
        return self.play(seat, body)

    def repeat(self):
        if self.played:
            seat, body = self.random.choice(self.played)
            assert self.send("POST", "/api/play", body, self.seated[seat]).status == 200

    def outsider(self):
        """A play that would be good, without the seat's token or by way of another site."""
        seat, who = self.any_seat(), self.random.choice([*self.others, "elsewhere"])
        body = self.body({**self.offered(seat), "seat": seat})
        headers = self.random.choice(_ELSEWHERE) if who == "elsewhere" else {}
        token = self.others.get(who, self.seated[seat])
        status = self.send("POST", "/api/play", body, token, headers).status
        assert status == (403 if who in ("watcher", "elsewhere") else 401)

    def joiner(self):
        """Every seat is held, and nobody taps the touchscreen."""
        body = {"code": self.site.code, "seat": self.any_seat()}
        body[self.random.choice(["code", "seat", "person", "asker"])] = self.random.choice(_ODD)
        answer = self.send("POST", "/api/join", body)
        assert answer.status != 200 or body["seat"] is None

    def stray(self):
        random = self.random
        method = random.choice(["GET", "POST", "POST", "PUT", "DELETE", "OPTIONS", "HEAD", "PATCH"])
        cut = json.dumps(self.body(self.any_action())).encode()[: -random.randint(1, 30)]
        body = random.choice([None, cut, random.randbytes(40), b"[" * 5000, b" " * 17_000])
        token = random.choice([None, *self.seated.values()])
        with suppress(ConnectionError):  # It may be refused before it is all sent.
            self.send(method, random.choice(_PATHS), body, token)

    def noise(self):
        """A request with some of its bytes changed, whose sender does not wait."""
        site, random = self.site, self.random
        data = bytearray(
            f"POST /api/seats HTTP/1.1\r\nHost: {site.host}:{site.port}\r\n"
            f"Content-Type: application/json; charset=utf-8\r\nAuthorization: Bearer x\r\n"
            f"Accept-Language: fr\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n{{}}\r\n0\r\n\r\n",
            "ascii",
        )
        for _ in range(random.randint(1, 4)):
            data[random.randrange(len(data))] = random.randrange(256)
        self.last, self.sent = data, self.sent + 1
        self.tally["not waited for"] += 1
        with socket.create_connection((site.host, site.port)) as connection:
            connection.sendall(data[: random.choice([None, random.randrange(len(data))])])
