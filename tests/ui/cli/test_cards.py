import json
from pathlib import Path

import cv2
import numpy as np
import PIL.Image
import pypdfium2

from companion.cards.scenes import Conditions, photograph
from tests.support.camera import card, picture_of
from tests.support.command import companion, output, refusal


def image_of(picture):
    return PIL.Image.fromarray(picture[..., ::-1])


def scene(path, *cards):
    image_of(photograph(cards, 1)).save(path)
    return path


def scanned(deck, *images):
    lines = output("cards", "scan", deck, *images, "--json").splitlines()
    return [[each["name"] for each in json.loads(line)["cards"]] for line in lines]


def test_files_as_phones_and_scanners_save_them(tmp_path):
    folder = tmp_path / "Mes cartes"
    folder.mkdir()
    cards = {
        name: card(name[:4].upper(), "1")
        for name in ("Épée", "alpha", "deep", "grey", "web", "phone")
    }
    image_of(cards["Épée"]).save(folder / "E\u0301pe\u0301e.JPG")
    cut_out = PIL.Image.new("RGBA", (500, 600))
    cut_out.paste(image_of(cards["alpha"]), (60, 90))
    cut_out.save(folder / "alpha.png")
    cv2.imwrite(str(folder / "deep.png"), cards["deep"].astype(np.uint16) * 257)
    cv2.imwrite(
        str(folder / "grey.png"),
        cv2.cvtColor(cards["grey"], cv2.COLOR_BGR2GRAY).astype(np.uint16) * 257,
    )
    image_of(cards["web"]).save(folder / "web.webp")
    on_a_table = image_of(photograph([cards["phone"]], 2, Conditions(height=560, turn=20))).resize(
        (4032, 2268)
    )
    exif = PIL.Image.Exif()
    exif[0x0112] = 6
    on_a_table.rotate(90, expand=True).save(folder / "phone.jpeg", exif=exif)
    (folder / "._alpha.png").write_bytes(b"resource fork")
    (folder / "notes.txt").write_text("not a picture")

    assert (
        output("cards", "learn", "Ma boîte/1", folder) == "Ma boîte/1: 6 new pictures, 6 cards.\n"
    )
    pictures = list(cards.values())
    scenes = (
        scene(tmp_path / "a.png", *pictures[:3]),
        scene(tmp_path / "b.png", *pictures[3:], card("AUTRE")),
    )
    assert scanned("ma boite/1", *scenes) == [
        ["Épée", "alpha", "deep"],
        ["grey", "web", "phone", None],
    ]


def test_one_bad_file_does_not_stop_a_batch(tmp_path):
    (tmp_path / "cut.jpg").write_bytes(cv2.imencode(".jpg", card("A"))[1].tobytes()[:4000])
    image_of(card("B")).save(tmp_path / "good.png")
    two = scene(tmp_path / "two.png", card("B"), card("D"))
    done = companion(
        "cards",
        "learn",
        "d",
        tmp_path / "cut.jpg",
        tmp_path / "gone.png",
        two,
        tmp_path / "good.png",
    )
    assert (done.returncode, done.stdout) == (1, "d: 1 new picture, 1 card.\n")
    for cause in ("cut.jpg cannot be read: the picture is damaged", "gone.png", "It shows 2 cards"):
        assert cause in done.stderr

    done = companion(
        "cards", "scan", "d", tmp_path / "cut.jpg", two, "--json", "--annotate", tmp_path / "out"
    )
    bad, good = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, bad["image"], bad["cards"]) == (1, str(tmp_path / "cut.jpg"), [])
    assert (good["cards"][0]["name"], len(good["cards"][0]["corners"]), good["ms"] > 0) == (
        "good",
        4,
        True,
    )
    assert PIL.Image.open(tmp_path / "out/two-read.jpg").size == (1280, 720)


def test_teaching_at_a_desk_and_passing_the_deck_on(tmp_path, monkeypatch):
    for name in ("Garde", "Uzi"):
        image_of(card(name.upper())).save(tmp_path / f"{name}.png")
    output("cards", "learn", "traque", tmp_path)
    sheet = tmp_path / "traque.csv"
    output("cards", "export", "traque", sheet)
    sheet.write_text(sheet.read_text().replace("Garde,,", "Garde,terrorist,4 5"))
    output("cards", "import", sheet)
    output("cards", "export", "traque", tmp_path / "traque.deck")
    assert "no card “Lars”" in refusal("cards", "forget", "traque", "uzi", "Lars")
    assert output("cards", "forget", "traque", "uzi") == "traque: 1 card\n"

    monkeypatch.setenv("COMPANION_HOME", str(tmp_path / "friend"))
    output("cards", "import", tmp_path / "traque.deck")
    assert json.loads(output("cards", "list", "--json")) == [{"deck": "traque", "cards": 2}]
    assert (
        output("cards", "list", "traque")
        == "Garde  (Terrorist 4+ 5+, 1 picture)\nUzi  (1 picture)\n"
    )
    assert "There is no deck “tarque”" in refusal("cards", "scan", "tarque", sheet)


def test_a_printed_sheet_of_practice_cards_is_already_known(tmp_path):
    output("cards", "print", tmp_path / "practice.pdf")
    pages = pypdfium2.PdfDocument(tmp_path / "practice.pdf")
    printed = np.asarray(pages[0].render(5 * 25.4 / 72).to_pil().convert("RGB"))[..., ::-1]
    top, left = (round(5 * each) for each in ((297 - 3 * 88) / 2, (210 - 3 * 63) / 2))
    cut_out = [printed[top : top + 440, left + 315 * n : left + 315 * (n + 1)] for n in range(3)]
    table = scene(tmp_path / "table.png", *cut_out, picture_of("sten"))
    assert len(pages) == 5
    assert scanned("practice", table) == [
        ["practice-atlas", "practice-warhead-10", "practice-warhead-20", "practice-sten"]
    ]


def test_corners_are_in_the_pixels_of_a_large_file(tmp_path):
    small = scene(tmp_path / "small.png", picture_of("sten"))
    PIL.Image.open(small).resize((5120, 2880)).save(tmp_path / "large.jpg")
    lines = output("cards", "scan", "gang", small, tmp_path / "large.jpg", "--json").splitlines()
    (one,), (other,) = (json.loads(line)["cards"] for line in lines)
    assert one["name"] == other["name"] == "practice-sten"
    assert np.allclose(np.array(other["corners"]) / 4, one["corners"], atol=2)


def test_no_name_commands_the_terminal(tmp_path):
    name, deck = "a\x9b2J\u202eb", "d\x9b"
    image_of(card("A")).save(tmp_path / f"{name}.png")
    titled = scene(tmp_path / "\x1b]0;x\x07\n.png", card("A"))
    runs = [
        companion("cards", "learn", deck, tmp_path / f"{name}.png", titled),
        companion("cards", "scan", deck, titled, tmp_path / "\x1b]gone"),
        companion("cards", "list", deck),
        companion("cards", "export", deck, tmp_path / "\x1b]deck"),
        companion("cards", "scan", deck, titled, "--json"),
    ]
    for done in runs:
        printed = (done.stdout + done.stderr).replace("\n", "")
        assert printed.isprintable()
        assert "\\u009b" in printed or "\\u001b" in printed
    line = json.loads(runs[-1].stdout)
    assert (line["image"], line["cards"][0]["name"]) == (str(titled), name)


def test_no_command_writes_over_the_store(tmp_path):
    photo, store = scene(tmp_path / "a.png", picture_of("sten")), tmp_path / "home/companion.db"
    output("cards", "import", Path(__file__).parents[2] / "formats/0.1.0/traque.deck")
    (tmp_path / "a-read.jpg").symlink_to(store)
    for command in (
        ["export", "traque", store],
        ["print", f"{store}-wal"],
        ["scan", "gang", photo, "--annotate", tmp_path],
    ):
        done = companion("cards", *command)
        assert (done.returncode, "is in use" in done.stderr) == (1, True)
    assert output("cards", "list") == "traque: 2 cards\n"
