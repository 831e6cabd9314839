import re
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.engine.actions import Next
from companion.store import writer
from companion.table.table import Subscriber
from tests.support.phones import Phone

PROPAGANDA = {"do": "propaganda", "target": 1, "millions": 5}
ATTACK = {"do": "attack", "target": 1, "carrier": "atlas", "warhead": 20}
PAYMENT = {"do": "pay", "to": 0, "amount": 100_000}


def at_once(site, *bodies_and_tokens):
    def send_all():
        with ThreadPoolExecutor(len(bodies_and_tokens)) as pool:
            sent = pool.map(lambda each: site.send("POST", "/api/play", *each), bodies_and_tokens)
            return [answer.status for answer in sent]

    return site.meanwhile(send_all)


def test_a_play_is_the_senders_and_reaches_every_phone(hall, site):
    lea, watcher = site.join(0), site.join(None)
    stream = watcher.listen()
    before = stream.next()
    assert lea.play(PROPAGANDA).status == 200
    assert hall.actions() == [{**PROPAGANDA, "seat": 0}]
    after = stream.next()
    assert after["revision"] == lea.scene["revision"] != before["revision"]
    assert [each["tracks"]["population"] for each in after["view"]["players"]] == [45, 35, 40]


@pytest.mark.parametrize(
    ("action", "status"),
    [
        ({**PROPAGANDA, "seat": 2}, 403),
        ({"do": "spin", "roll": 99}, 403),
        ({"do": "SPIN", " Roll": 99}, 403),
        ({"do": "amend", "step": 1, "action": None}, 403),
        ({"do": "adjust", "seat": 1, "track": "population", "by": -40}, 403),
        ({**PROPAGANDA, "target": 0}, 422),
        ({**PROPAGANDA, "millions": "many"}, 422),
        ({"do": "dance"}, 422),
        ({}, 422),
    ],
)
def test_a_refusal_has_its_status_and_changes_nothing(hall, site, action, status):
    answer = site.join(0).play(action)
    assert (answer.status, list(answer.body), hall.actions()) == (status, ["error"], [])


def test_a_refusal_is_in_the_phones_language_and_names_the_player(site):
    lea = site.join(0)
    body = {"id": 1, "revision": lea.scene["revision"], "action": {**PROPAGANDA, "seat": 2}}

    def reason(path="/api/play", **headers):
        return site.request("POST", path, body, lea.token, headers).body["error"]

    english, french = reason(), reason(**{"Accept-Language": "de-CH, FR-ca;q=0.9, en;q=0.8"})
    assert english == "That cannot be done from Léa’s seat." != french
    assert reason("/api/play?lang=fr", **{"Accept-Language": "en"}) == french


def test_a_watcher_plays_nothing(site):
    assert site.join(None).play({**PROPAGANDA, "seat": 0}).status == 403


def test_a_late_answer_has_passed(hall, site):
    lea, sam = site.join(0), site.join(1)
    lea.play(ATTACK)
    seen = sam.scene["revision"]
    assert lea.play({"do": "spin"}).status == 200
    assert sam.play({"do": "intercept", "card": "a"}, revision=seen).status == 409


def test_the_same_id_is_one_step_even_after_an_undo_or_a_restart(hall, site):
    lea = site.join(0)
    seen = lea.scene["revision"]
    assert [lea.play(PROPAGANDA, id="a", revision=seen).status for _ in range(2)] == [200, 200]
    hall.restart()
    lea = Phone(hall.site, lea.token)
    assert lea.play(PROPAGANDA, id="a", revision=seen).status == 200
    assert len(hall.actions()) == 1
    hall.table.undo()
    hall.host.settle()
    assert (lea.play(PROPAGANDA, id="a").status, hall.actions()) == (200, [])


def test_an_id_is_its_senders_own_and_a_refusal_does_not_use_it_up(hall, site):
    lea, sam = site.join(0), site.join(1)
    assert lea.play({**PROPAGANDA, "target": 0}, id="1").status == 422
    assert lea.play(PROPAGANDA, id="1").status == 200
    assert sam.play({**PROPAGANDA, "target": 2}, id="1").status == 200
    assert len(hall.actions()) == 2


def test_payments_at_once_all_count_and_their_copies_do_not(hall, site):
    hall.start("gang", 6).play(Next())
    hall.host.settle()
    phones = [site.join(seat) for seat in range(1, 6)]
    body = {"id": "pay", "revision": phones[0].scene["revision"], "action": PAYMENT}
    assert at_once(site, *[(body, phone.token) for phone in phones] * 3) == [200] * 15
    assert sorted(action["seat"] for action in hall.actions()[1:]) == [1, 2, 3, 4, 5]


def test_a_step_and_its_receipt_are_one_commit(site, monkeypatch):
    commits, run = [], writer._run
    lea = site.join(0)
    monkeypatch.setattr(writer, "_run", lambda *given: (commits.append(str(given[1])), run(*given)))
    lea.play(PROPAGANDA)
    assert [("propaganda" in each, "receipts" in each) for each in commits][-1] == (True, True)


def test_neither_a_play_nor_its_copy_is_answered_before_it_is_saved(hall, site):
    lea, disk = site.join(0), threading.Event()
    seen = lea.scene["revision"]
    body = {"id": "a", "revision": seen, "action": PROPAGANDA}
    hall.host.store.writer.submit([], lambda _: disk.wait(30))
    with ThreadPoolExecutor(2) as pool:
        sent = [pool.submit(site.send, "POST", "/api/play", body, lea.token) for _ in range(2)]
        site.until(lambda: hall.table.latest.number == 1)
        shown, answered = [lea.scene["revision"] for _ in range(5)], [each.done() for each in sent]
        disk.set()
        site.until(lambda: all(each.done() for each in sent))
    assert (shown, answered) == ([seen] * 5, [False, False])
    assert [each.result().status for each in sent] == [200, 200]


def test_a_full_disk_is_not_answered_with_200(hall, site, monkeypatch):
    def refuse(_):
        raise sqlite3.OperationalError("database or disk is full")

    lea = site.join(0)
    with monkeypatch.context() as patch:
        patch.setattr(writer.Writer, "_save", refuse)
        assert [lea.play(PROPAGANDA, id="a").status for _ in range(2)] == [503, 503]
    assert (lea.play(PROPAGANDA, id="a").status, len(hall.actions())) == (200, 1)


def test_no_phone_learns_or_cuts_short_a_result_that_is_held(hall, site):
    class Dial(Subscriber):
        def lead_up_to(self, hold):
            if hold.spin:
                self.hold = hold
                hold.keep(self)

    dial, lea, ines = Dial(), site.join(0), site.join(2)
    hall.room.subscribe(dial)
    lea.play(ATTACK)
    stream = ines.listen()
    before = stream.next()
    assert lea.play({"do": "spin"}).status == 200
    assert stream.next() == ines.scene == {**before, "spinning": True}
    for revision in (before["revision"], before["revision"] + 1):
        for phone in (lea, site.join(1) if revision == before["revision"] else ines):
            assert phone.play({**PROPAGANDA, "target": 2}, revision=revision).status == 409
    assert stream.scenes.empty()
    dial.hold.let_go(dial)
    after = stream.next()
    assert (after["spinning"], after["revision"]) == (False, before["revision"] + 1)


def test_the_sand_runs_on_between_changes_and_a_pause_is_told(hall, site):
    hall.start("gang", 4).play(Next())
    hall.host.settle()
    phone = site.join(0)
    stream = phone.listen()
    left = stream.next()["timer"]["left"]
    hall.host.now += 7
    assert phone.scene["timer"]["left"] == left - 7
    hall.table.toggle_timer()
    assert stream.next()["timer"]["running"] is False


def test_nothing_on_the_wire_tells_another_seats_population(hall, site):
    """Whatever Sam's is, the others get the same streams, scenes and refusals."""

    def heard(population):
        hall.start("nuclear-war", 3, population=[40, population, 40], private=True)
        hall.desk.free(*hall.desk.roster.phones)
        lea, watcher = site.join(0), site.join(None)
        streams = [lea.listen(), watcher.listen()]
        sent = [stream.next() for stream in streams]
        probe = {"do": "adjust", "seat": 1, "track": "population", "by": -60}
        for action in (probe, {**PROPAGANDA, "target": 0}, PROPAGANDA):
            sent.append(lea.play(action)[:2])
        sent += [stream.next() for stream in streams]
        hall.table.undo()
        sent += [*(stream.next() for stream in streams), lea.scene, watcher.scene]
        return re.sub(rf"'revision': \d+|{hall.table.id}", "", str(sent))

    assert heard(57) == heard(83)
    assert "83" not in heard(83)
