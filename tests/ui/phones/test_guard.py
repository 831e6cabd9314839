import gzip
import math
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from companion.i18n import Refusal
from ui.endpoint import Endpoint
from ui.phones import audience, guard, http_messages, limits, roster, routes
from ui.phones.server import Server

PROPAGANDA = {"do": "propaganda", "target": 1, "millions": 5}


def connect(site, sent=b""):
    connection = socket.create_connection((site.host, site.port), timeout=30)
    connection.sendall(sent)
    return connection


def head(site, line, *headers):
    return "\r\n".join([line, f"Host: {site.host}:{site.port}", *headers, "", ""]).encode()


def has_ended(connection):
    connection.setblocking(False)
    try:
        while connection.recv(1 << 20):
            pass
    except OSError as error:
        return not isinstance(error, BlockingIOError)
    return True


@pytest.mark.parametrize("token", [None, "wrong", "é", "a" * 5000])
@pytest.mark.parametrize("route", ["GET scene", "GET stream", "POST play", "POST leave"])
def test_a_route_needs_its_token(site, route, token):
    method, name = route.split()
    assert site.request(method, f"/api/{name}", token=token).status == 401


def test_neither_the_code_nor_a_stored_digest_is_a_token(hall, site):
    site.join(0)
    for token in (site.code, hall.desk.roster.phones[0].digest):
        assert site.request("GET", "/api/scene", token=token).status == 401


def test_the_code_is_taken_as_people_type_it(site):
    typed = f" {site.code[:4].lower()}-{site.code[4:]} "
    assert site.request("POST", "/api/join", {"code": typed, "seat": None}).status == 200
    for route in ("/api/join", "/api/seats"):
        for wrong in ("", site.code[:-1], site.code + "A", "é" * 8):
            answer = site.request("POST", route, {"code": wrong, "seat": 0})
            assert (answer.status, list(answer.body)) == (403, ["error"])


def test_guessing_is_slowed_and_tells_nothing_while_seated_phones_play_on(hall, site):
    def guess(code="AAAAAAAA"):
        return site.request("POST", "/api/join", {"code": code, "seat": 1}).status

    lea, burst = site.join(0), guard.GUESSES_EACH.burst
    assert [guess() for _ in range(burst + 2)] == [403] * burst + [429] * 2
    assert guess(site.code) == 429
    assert lea.play(PROPAGANDA).status == 200
    hall.host.now += 1
    assert guess(site.code) == 200


def test_a_year_of_guessing_from_every_address_has_one_chance_in_3000():
    codes = len(roster.CODE_LETTERS) ** roster.CODE_LENGTH
    assert guard.GUESSES.per_second * 365 * 24 * 3600 / codes < 1 / 3000


@pytest.mark.parametrize(
    "header",
    [
        "Host: elsewhere.example:{port}",
        "Host: 127.0.0.1.elsewhere.example:{port}",
        "Host: 192.168.77.77:{port}",
        "Host: 0.0.0.0:{port}",
        "Host: 127.0.0.1:1",
        "Host: ",
        "Origin: http://elsewhere.example",
        "Origin: http://127.0.0.1:{port}.elsewhere.example",
        "Origin: http://127.0.0.1:1",
        "Origin: https://127.0.0.1:{port}",
        "Origin: null",
    ],
)
def test_a_request_meant_for_another_site_is_refused(hall, site, header):
    headers, token = [header.format(port=site.port).split(": ")], site.join(0).token
    for path in ("/", "/api/scene", "/api/stream", "/nowhere"):
        assert site.request("GET", path, None, token, headers).status == 403
    body = {"code": site.code, "seat": 1}
    assert site.request("POST", "/api/join", body, None, headers).status == 403
    assert len(hall.desk.roster.phones) == 1


@pytest.mark.parametrize("name", ["127.0.0.1", "LocalHost", f"{socket.gethostname()}.local"])
def test_the_devices_own_names_are_served(site, name):
    headers = {"Host": f"{name}:{site.port}", "Origin": f"http://{name}:{site.port}"}
    assert site.request("GET", "/", headers=headers).status == 200


def test_every_answer_has_the_policy_and_none_allows_another_origin(site):
    asked = ["GET /", "GET /tv", "GET /art/gang/cover.svg", "GET /api/words", "GET /api/scene"]
    answers = [site.request(*each.split()) for each in [*asked, "OPTIONS /api/join", "GET /no.js"]]
    assert [answer.status for answer in answers] == [200, 200, 200, 200, 401, 405, 404]
    for answer in answers:
        policy = answer.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'")
        assert not any(loose in policy for loose in ("unsafe", "*", "data:", "http"))
        assert not [name for name in answer.headers if name.startswith("Access-Control")]


@pytest.mark.parametrize(
    "path",
    ["/../roster.py", "/%2e%2e/roster.py", "/art/..%2fphones%2froster.py", "/art/", "/%00.js"],
)
def test_only_the_pages_own_files_are_served(site, path):
    assert site.request("GET", path).status == 404


@pytest.mark.parametrize(
    ("body", "headers", "status", "cause"),
    [
        (b"{}", {"Content-Type": "text/plain"}, 415, "application/json"),
        (b"{}", {"Content-Type": "application/x-www-form-urlencoded"}, 415, "application/json"),
        (b"", {}, 400, "truncated"),
        (b'{"code": "\xff"}', {}, 400, "UTF-8"),
        (b'{"seat": "0"}', {}, 400, "seat"),
        (b'{"seat": true}', {}, 400, "seat"),
        (b'{"seat": 1e999}', {}, 400, "range"),
        (b'{"seat": ' + b"9" * 9000 + b"}", {}, 400, "range"),
        (b'{"a":' + b"[" * 20 + b"]" * 20 + b"}", {}, 400, "nested"),
        (b"[" * 15_000, {}, 400, "nested"),
        (gzip.compress(b" " * 9_000_000, mtime=0), {"Content-Encoding": "gzip"}, 400, "malformed"),
        (b" " * 20_000, {}, 413, "16 kB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_body_is_refused_with_its_cause(site, body, headers, status, cause):
    answer = site.request("POST", "/api/join", body, headers=headers)
    assert answer.status == status
    assert cause in answer.body["error"]


@pytest.mark.parametrize(
    ("header", "body", "status"),
    [
        ("Content-Length: 9000000000", b"", b"413"),
        ("Transfer-Encoding: chunked", (b"1000\r\n" + b" " * 4096 + b"\r\n") * 5, b"413"),
        ("Content-Length: 10", b"{", b"408"),
    ],
    ids=["announced", "in chunks", "slow"],
)
def test_a_body_is_not_awaited_past_the_limits(site, monkeypatch, header, body, status):
    monkeypatch.setattr(http_messages, "BODY_SECONDS", 0.05 if status == b"408" else 30)
    sent = head(site, "POST /api/join HTTP/1.1", "Content-Type: application/json", header)
    with connect(site, sent + body) as connection:
        assert connection.recv(100).split()[1] == status


def test_a_flood_is_refused_and_costs_the_other_phones_nothing(site):
    flooder, sam = site.join(0), site.join(1)

    def flood():
        with ThreadPoolExecutor(8) as pool:
            requests = range(guard.REQUESTS.burst + 60)
            sent = pool.map(lambda _: site.send("GET", "/api/scene", None, flooder.token), requests)
            return [answer.status for answer in sent]

    statuses = site.meanwhile(flood)
    assert set(statuses) == {200, 429}
    assert statuses.count(200) >= guard.REQUESTS.burst
    assert sam.look().status == 200


def test_whoever_waits_for_each_answer_waits_little_and_is_never_refused():
    now = 0
    allowance = limits.RateLimiter(guard.REQUESTS, lambda: now)
    for _ in range(5000):
        wait = allowance.wait("script")
        assert wait <= 1.01 / guard.REQUESTS.per_second
        allowance.spend("script")
        now += wait
    assert math.isclose(now, (5000 - guard.REQUESTS.burst) / guard.REQUESTS.per_second)


def test_silent_connections_make_room_and_end_but_a_stream_stays(hall, site):
    lea = site.join(0)
    stream = lea.listen()
    stream.next()
    with ExitStack() as stack:
        halves = [b"", b"GET / HTTP/1.1\r\nHo"] * (limits.MOST_CONNECTIONS_EACH // 2 + 10)
        silent = [stack.enter_context(connect(site, half)) for half in halves]
        assert lea.play(PROPAGANDA).status == 200
        site.until(lambda: sum(map(has_ended, silent)) >= 20)
        assert not has_ended(silent[-1])
        hall.host.now += limits.IDLE_SECONDS + 1
        assert lea.look().status == 200
        site.until(lambda: all(map(has_ended, silent)))
    hall.table.undo()
    assert stream.next()
    assert stream.next()


def test_a_new_stream_ends_the_oldest_of_a_phone_that_has_too_many(site):
    lea = site.join(0)
    oldest, *others = [lea.listen() for _ in range(audience.MOST_STREAMS + 1)]
    assert (oldest.next()["viewer"], oldest.next()) == (0, None)
    lea.play(PROPAGANDA)
    assert all(stream.next() and stream.next() for stream in others)


def test_a_quiet_stream_has_a_heartbeat_and_a_closed_one_is_noticed(hall, site, monkeypatch):
    monkeypatch.setattr(routes, "HEARTBEAT_SECONDS", 0.01)
    token, (phone,) = site.join(0).token, hall.desk.roster.phones
    sent = head(site, "GET /api/stream HTTP/1.1", f"Authorization: Bearer {token}")
    with connect(site, sent) as connection, connection.makefile("rb") as lines:
        assert site.meanwhile(lambda: b": heartbeat\n" in lines)
        assert hall.desk.audience.is_connected(phone)
    site.until(lambda: not hall.desk.audience.is_connected(phone))


def test_a_phone_that_stops_reading_holds_up_nobody_and_is_cut_off(hall, site, monkeypatch):
    monkeypatch.setattr(routes, "SLOWEST_READ_SECONDS", 0.05)
    token, (phone,) = site.join(1).token, hall.desk.roster.phones
    sent = head(site, "GET /api/stream HTTP/1.1", f"Authorization: Bearer {token}")

    def is_cut_off():
        hall.desk.audience.timer_changed(hall.table, None)
        return not hall.desk.audience.is_connected(phone)

    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2000)
        deaf.connect((site.host, site.port))
        deaf.sendall(sent)
        site.until(lambda: hall.desk.audience.is_connected(phone))
        site.until(is_cut_off)
    assert site.join(0).play(PROPAGANDA).status == 200


def test_a_failure_says_nothing_of_itself_and_the_game_goes_on(hall, site, monkeypatch, caplog):
    def fail(*_):
        raise KeyError("Sam has 31 million")

    lea = site.join(0)
    stream = lea.listen()
    stream.next()
    with monkeypatch.context() as patch:
        patch.setattr(audience, "page_scene", fail)
        assert lea.play(PROPAGANDA, revision=hall.table.moment.revision).status == 200
        assert stream.next() is None
        assert lea.look()[:2] == (500, {"error": "Something went wrong."})
    assert len(caplog.records) == 2
    caplog.clear()
    assert lea.look().status == 200


def test_what_is_not_http_leaves_nothing_in_the_log(site, caplog):
    token = site.join(0).token
    with connect(
        site, f"GET / HTTP/1.1\r\nAuthorization: Bearer {token}\0\r\n\r\n".encode()
    ) as bad:
        assert bad.recv(100).split()[1] == b"400"
    assert site.request("GET", "/").status == 200
    assert token not in caplog.text


def test_a_port_that_is_taken_is_named(hall):
    with pytest.raises(Refusal) as refusal:
        Server(hall.desk, hall.server.endpoint)
    assert str(refusal.value) == (
        f"Phones cannot join at {hall.server.endpoint}: Address already in use."
    )


@pytest.mark.parametrize("text", ["8420", ":8420", "host", "host:99999", "::1:80", "a b:1", "h:٣"])
def test_an_endpoint_is_a_host_and_a_port(text):
    with pytest.raises(Refusal):
        Endpoint.read(text)


def test_an_endpoint_is_written_as_it_is_read():
    for text in ("0.0.0.0:8420", "[::1]:0", "table.local:80"):
        assert str(Endpoint.read(f" {text.upper()} ")) == text
