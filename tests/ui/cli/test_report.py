import json
import socket
import traceback
import unicodedata
from pathlib import Path

import cv2
import pytest

from companion.cards.scenes import photograph
from companion.paths import Paths
from tests.support.camera import card
from tests.support.command import output, running
from ui.cli.report import LOG_LINES
from ui.cli.scrubbing import Scrubber

STAMP = "2026-03-01 20:15:00,123 ui: "


def test_it_is_written_beside_a_running_app_and_holds_nothing_personal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", "/home/mdupont")
    Path("game.jsonl").write_text('{"format": 1, "game": "traque", "players": ["Zoé Kerbrat"]}\n')
    cv2.imwrite("Tante Odile.png", photograph([card("TANTE", "7")], 1))
    output("games", "import", "game.jsonl")
    output("cards", "learn", "mamie", "Tante Odile.png")
    personal = ["ZOÉ KERBRAT", "tante odile", "mamie", "mdupont", socket.gethostname()]
    lines = [f"{STAMP}old {n}" for n in range(LOG_LINES)]
    lines += [f"{STAMP}about {each}, too" for each in personal]
    lines += [f"{STAMP}/home/mdupont/holidays: gone", f"{STAMP}The dial was lost: no answer"]
    Paths.find().log.write_text("\n".join(lines) + "\n")
    games = output("games", "list", "--json")

    with running():
        printed = output("--camera", tmp_path / "my holidays.avi", "doctor", "--report")

    assert printed == f"{tmp_path}/companion-report.json\n"
    text = Path(printed.strip()).read_text()
    assert text.count("about <hidden>, too") == len(personal)
    assert not any(each in text.casefold() for each in ("zoé", "odile", "dupont", "holidays"))
    assert str(tmp_path) not in text
    report = json.loads(text)
    assert (len(report["log"]), f"{STAMP}old 0" in report["log"]) == (LOG_LINES, False)
    assert f"{STAMP}The dial was lost: no answer" in report["log"]
    assert (report["touchscreen_open"], report["parts"]["camera"]["status"]) == (True, "faulty")
    assert report["versions"]["opencv-python-headless"].startswith(cv2.__version__)
    times = report["times"]
    assert min(times["start_ms"], times["touch"]["median_ms"], times["cards"]["median_ms"]) > 0
    assert times["cards"]["named"] == times["cards"]["laid"] > 0
    assert output("games", "list", "--json") == games
    assert not list(Paths.find().data.glob("timing*"))


def test_a_device_with_a_damaged_store_and_no_opengl_still_gets_its_report(tmp_path, monkeypatch):
    Paths.find().data.mkdir()
    Paths.find().store.write_text("not a store" * 99)
    monkeypatch.setenv("SDL_VIDEO_EGL_DRIVER", "no-such-library")
    printed = output("doctor", "--json", "--report", tmp_path / "mine.json")
    report = json.loads(Path(json.loads(printed)["report"]).read_text())
    assert (report["parts"]["storage"]["status"], report["log"]) == ("faulty", [])
    assert "cannot be opened" in report["times"]["no_screen"]
    assert report["times"]["cards"]["named"] > 0


@pytest.mark.parametrize(
    ("line", "scrubbed"),
    [
        ("léa and LÉA-Rose, not Léandre", "<hidden> and <hidden>, not Léandre"),
        (unicodedata.normalize("NFD", "backup_Léa failed"), "backup_<hidden> failed"),
        ("C++ (x) fell", "<hidden> fell"),
        ("The picture of 'since deleted' is damaged", "The picture of <hidden> is damaged"),
        ('The picture of "l\'oncle" is damaged', "The picture of <hidden> is damaged"),
        ("«\u00a0Inconnu\u00a0» manque", "<hidden> manque"),
        ("/media/bob/My Stick/x.db: disk I/O error", "<hidden>: disk I/O error"),
        ("~/cartes/a.png, line 3", "<hidden>, line 3"),
        ("join http://table.local:8000/#K3Y", "join <hidden>"),
        ("from 192.168.1.20 at b8:27:eb:01:02:03", "from <hidden> at <hidden>"),
        ("Permission denied: '/dev/ttyACM0'", "Permission denied: '/dev/ttyACM0'"),
        ("can't open /dev/gpiochip0", "can't open /dev/gpiochip0"),
    ],
)
def test_a_line_keeps_its_sense_and_loses_what_is_personal(line, scrubbed):
    scrubber = Scrubber(["Léa", "Léa-Rose", "C++ (x)", " "])
    assert scrubber.log(STAMP + line, 9) == [STAMP + scrubbed]


def test_a_traceback_keeps_its_frames_and_no_name_even_of_a_player_long_gone():
    gone = "Gaspard"
    try:
        raise OSError(5, "Input/output error") from ValueError(f"{gone}\n  and {gone}")
    except OSError:
        text = f"{STAMP}A screen failed\n{traceback.format_exc()}{STAMP}next\n"
    text += f'  File "/home/{gone}/table/ui/touch/shell.py", line 7, in show\nKeyError: {gone}\n'
    lines = Scrubber([]).log(text, 99)
    assert gone not in "".join(lines)
    assert {"OSError: [Errno 5] Input/output error", f"{STAMP}next"} <= set(lines)
    assert lines[-2:] == ['  File "ui/touch/shell.py", line 7, in show', "KeyError"]
