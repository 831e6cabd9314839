import json

import pytest

from companion.engine.step import Setup
from companion.people import Person
from tests.support.games import setup_of
from tests.support.phones import Phone
from ui.phones import seats
from ui.phones.questions import MOST_WAITING, PATIENCE_SECONDS
from ui.phones.roster import Roster


def listed(site):
    answer = site.request("POST", "/api/seats", {"code": site.code})
    return [(seat["name"], seat["held"]) for seat in answer.body["seats"]]


def asks(site, asker, seat=0):
    answer = site.ask_to_join(seat, asker=asker)
    return answer.status, answer.body.get("waiting")


def test_a_seat_is_held_from_joining_until_it_is_freed(site):
    sam = site.join(1)
    assert listed(site) == [("Léa", False), ("Sam", True), ("Inès", False)]
    assert sam.scene["viewer"] == 1
    assert site.ask_to_join(1).status == 409
    stream = sam.listen()
    assert stream.next()["viewer"] == 1
    assert site.request("POST", "/api/leave", token=sam.token).status == 200
    assert (stream.next(), sam.look().status) == (None, 401)
    assert site.join(1).scene["viewer"] == 1


@pytest.mark.parametrize("seat", [-1, 3, 10**12])
def test_only_a_seat_of_the_game_can_be_joined(site, seat):
    assert site.ask_to_join(seat).status == 422


def test_a_held_seat_goes_only_to_the_phone_that_the_touchscreen_allows(hall, site):
    old = site.join(0)
    assert asks(site, "new") == asks(site, "new") == (409, True)
    assert asks(site, "another") == (409, False)
    (question,) = hall.desk.questions.waiting()
    assert old.look().status == 200
    question.settle(True)
    assert asks(site, "another") == (409, False)
    assert site.join(0, asker="new").scene["viewer"] == 0
    assert old.look().status == 401
    assert asks(site, "new") == (409, True), "one tap gives one token"


def test_a_no_keeps_the_question_away_for_a_while(hall, site):
    site.join(0)
    asks(site, "new")
    hall.desk.questions.waiting()[0].settle(False)
    assert asks(site, "new") == asks(site, "another") == (409, False)
    assert not hall.desk.questions.waiting()
    hall.host.now += seats.ANSWER_STANDS_SECONDS + 1
    assert asks(site, "new") == (409, True)


def test_the_question_stays_for_as_long_as_its_phone_asks(hall, site):
    site.join(0)
    asks(site, "new")
    (question,) = hall.desk.questions.waiting()
    for _ in range(10):
        hall.host.now += seats.SILENCE_SECONDS - 1
        assert asks(site, "new") == (409, True)
    assert hall.desk.questions.waiting() == [question]
    hall.host.now += seats.SILENCE_SECONDS + 1
    assert not hall.desk.questions.waiting()
    assert asks(site, "after a reload") == (409, True)


def test_silence_is_a_no_and_questions_do_not_pile_up(hall):
    asked = [hall.desk.questions.ask("", "", "") for _ in range(MOST_WAITING + 1)]
    assert [each.answer.done() for each in asked] == [False] * MOST_WAITING + [True]
    hall.host.now += PATIENCE_SECONDS + 1
    assert not hall.desk.questions.waiting()
    assert not any(each.answer.result() for each in asked)


def test_a_phone_follows_its_owner_into_the_next_game(hall, site):
    lea, ines = site.join(0), site.join(2)
    stream = lea.listen()
    stream.next()
    war = hall.table.setup
    hall.room.leave()
    assert stream.next()["view"] is None
    hall.room.start(Setup(war.rules, ("Sam", "Noé", "Léa"), war.options))
    assert stream.next()["viewer"] == 2
    assert ines.scene["viewer"] is None
    assert ines.play({"do": "propaganda", "target": 1, "millions": 5}).status == 403
    hall.room.start(war)
    assert (stream.next()["viewer"], ines.scene["viewer"]) == (0, 2)


def test_namesakes_keep_a_seat_each(hall, site):
    people, war = hall.host.store.people, setup_of("nuclear-war", 2, population=[9, 9])
    twins = [people.namesake("Sam"), people.namesake("Sam")]
    setup = Setup(war.rules, ("Sam", "Sam"), war.options)
    hall.room.start(setup, twins)
    phones = site.join(0), site.join(1)
    hall.room.start(setup, twins[::-1])
    assert [phone.scene["viewer"] for phone in phones] == [1, 0]


def test_a_phone_follows_a_merge(hall, site):
    phone, people = site.join(1), hall.host.store.people
    people.merge(hall.table.people[1], into=Person("samuel", "Samuel"))
    hall.room.resume(hall.table.id)
    assert phone.scene["viewer"] == 1


def test_tonights_group_joins_before_the_game_and_a_name_is_not_a_place(hall, site):
    people = hall.host.store.people
    people.set_group(people.named(["Inès", "Léa"]))
    hall.room.leave()
    ines, lea = site.request("POST", "/api/seats", {"code": site.code}).body["seats"]
    early = site.join(0, person=ines["person"])
    assert early.scene["view"] is None
    assert early.play({"do": "next"}, revision=1).status == 409
    hall.start("gang", 4)
    late = site.join(1, person=lea["person"])
    assert (early.scene["viewer"], late.scene["viewer"]) == (2, 0)


def test_nobody_sits_in_the_companions_seat(hall, site):
    sam = site.join(1)
    hall.start("le-traqueur", 2, opponent="strong")
    assert (sam.scene["viewer"], sam.scene["secret"]) == (None, None)
    assert asks(site, "new", seat=1) == (409, False)
    assert not hall.desk.questions.waiting()


def test_seats_and_the_code_outlive_a_restart_and_no_token_is_stored(hall, site):
    token, code = site.join(2).token, site.code
    hall.restart()
    assert hall.site.code == code
    assert Phone(hall.site, token).scene["viewer"] == 2
    assert hall.site.ask_to_join(2).status == 409
    assert token not in hall.paths.phones.read_text()
    assert hall.paths.phones.stat().st_mode & 0o077 == 0


def test_the_store_which_backups_copy_holds_no_way_in(hall, site):
    assert site.join(0).play({"do": "propaganda", "target": 1, "millions": 5}).status == 200
    stored = b"".join(path.read_bytes() for path in hall.paths.data.glob("companion.db*"))
    assert b"propaganda" in stored
    for secret in (site.code, hall.desk.roster.phones[0].digest[:12]):
        assert secret.encode() not in stored


@pytest.mark.parametrize(
    "damaged", [b"", b"\xff\xfe", b"[1]", json.dumps({"code": "", "phones": []}).encode()]
)
def test_a_damaged_roster_gives_a_new_code(tmp_path, damaged):
    (tmp_path / "phones.json").write_bytes(damaged)
    roster = Roster(tmp_path / "phones.json")
    assert (len(roster.code), roster.phones, roster.is_code("")) == (8, [], False)


def test_a_new_code_keeps_the_players_and_drops_the_watchers(hall, site):
    player, watcher = site.join(0), site.join(None)
    stream = watcher.listen()
    stream.next()
    hall.desk.change_code()
    assert (player.look().status, watcher.look().status, stream.next()) == (200, 401, None)
    assert site.ask_to_join(1).status == 403


def test_watchers_who_have_gone_make_room_for_new_ones(hall, site):
    television, gone, player = site.join(None), site.join(None), site.join(0)
    television.listen()
    for _ in range(seats.MOST_WATCHERS):
        site.join(None)
    assert len(hall.desk.roster.phones) == seats.MOST_WATCHERS + 1
    assert [each.look().status for each in (television, gone, player)] == [200, 401, 200]
