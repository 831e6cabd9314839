"""Reading game files: as people save them, with their mistakes, and damaged at random."""

import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from companion.engine.step import Setup, first_step, next_step, read_action
from companion.games.shelf.file_writer import Cover, categories_file, counters_file, rounds_file
from companion.games.shelf.game_file import Caution, Counter, Example, Field, GameFile
from companion.games.shelf.loading import checked
from companion.games.shelf.options import Counter as FreeCounter
from companion.games.shelf.options import Options, Sector
from companion.games.shelf.reader import text_of
from companion.games.shelf.shipped import shipped_ids, shipped_text
from companion.i18n import Refusal
from tests.support.shelf import HEAD, Sheet, arbitrary_shelf_line, file_rules, show_everything

PATH = Path("mine.toml")
MANUAL = (Path(__file__).parents[4] / "docs/game-files.md").read_text(encoding="utf-8")
POINTS = "[player.points]\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_reads_however_it_was_saved(encoding, ending):
    text = 'FORMAT = 1\nId = "Été"\nname = "Été "\nWins = "Lowest"\n\t[Player."Trésor"]\n'
    rules = checked(text_of(text.replace("\n", ending).encode(encoding), PATH), PATH)
    game = Sheet(rules, 2).round(tresor=[3, 1]).do("finish")
    assert (rules.id, str(rules.title), game.view.winners) == ("ete", "Été", (1,))


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        ('scor = "1"\n' + POINTS, 4, "did you mean “score”"),
        ('\nscore = "pionts * 2"\n' + POINTS, 5, "did you mean “points”"),
        (POINTS + "lest = 1", 5, "did you mean “least”"),
        (POINTS + 'end = "total > 9"', 5, "belongs at the top"),
        ("[players.points]", 4, "with no s"),
        ("players = [2, 3, 4]\n" + POINTS, 4, "the fewest and the most"),
        ("[player.card points]", 4, "no spaces"),
        ("wins: lowest", 4, "not a colon"),
        ("```", 4, "take away"),
        (POINTS + "first = True", 5, "small letters"),
        (POINTS + 'most = "round"', 5, "no quotes and no formula"),
        ('winner = "lowest"\n' + POINTS, 4, "did you mean “wins”"),
        ('end = "score > 9"\n' + POINTS, 4, "did you mean “total”"),
        ("end = 100\n" + POINTS, 4, "total >= 100"),
        ('win = "121"\n' + POINTS, 4, "total >= 121"),
        ("teams = true\n" + POINTS, 4, "a number, or a formula"),
        ('end = "total => 9"\n' + POINTS, 4, "like a >= b"),
        ('end = "total > 10 000"\n' + POINTS, 4, "like 10000"),
        ('end = "points in [1, 2]"\n' + POINTS, 4, "like count"),
        ('score = "points x 2"\n' + POINTS, 4, r"like 2 \* a"),
        ('score = "me = dealer"\n' + POINTS, 4, "clockwise.* is missing"),
        ('score = "sum(dice)"\n' + POINTS, 4, "dice.* is missing"),
        ('score = "everyone(points)"\n' + POINTS, 4, "a list stands"),
        ('score = "' + "sum(everyone(" * 9 + "1" + "))" * 9 + '"\n' + POINTS, 4, "too long"),
        (POINTS + '[formulas]\nend = "total > 9"', 6, "belongs at the top"),
        (POINTS + '[[note]]\ntext = "{points + 1}"', 6, "only a name"),
        (POINTS + "[[example]]\nplay = [[1]]\ntotals = [1]", 6, "a list such as"),
        ("[plaer.points]", 4, "did you mean “player”"),
        ("score = points\n" + POINTS, 4, 'in quotes: score = "points"'),
        ("score = “points”\n" + POINTS, 4, "plain quotes"),
        ("[player.trésor]", 4, "no accents"),
        ("[player.two-words]", 4, "a name is a letter"),
        ("[player.total]", 4, "is taken"),
        (POINTS + "[round.points]", 5, "is taken"),
        (POINTS + POINTS, 5, "given twice"),
        ('wins = "lowes"\n' + POINTS, 4, "did you mean “lowest”"),
        ('players = "4"\n' + POINTS, 4, "the fewest and the most"),
        ("players = [2, 11]\n" + POINTS, 4, "from 1 to 10"),
        (POINTS + "max = 3", 5, "did you mean “most”"),
        ("rounds =\u00a03\n" + POINTS, 4, "no-break space"),
        ("players = [5, 2]\n" + POINTS, 4, "fewest players first"),
        ("players = 3\nteams = 2\n" + POINTS, 4, "equal teams"),
        ('rounds = "total"\n' + POINTS, 4, "not known yet"),
        (POINTS + "least = 1.5", 5, "whole number"),
        (POINTS + "most = 3\ndefault = 4", 6, "to 3"),
        (POINTS + 'label = { de = "Punkte" }', 5, "fr, en"),
        (POINTS + 'label = "\\u001b[2J"', 5, "plain text"),
        (POINTS + 'dice = "sum(dice)"', 5, "means nothing"),
        (POINTS + "[counter.life]", 5, "needs another kind: counters"),
        (POINTS + '[formulas]\nx = "y"\ny = "x"', 6, "from itself"),
        (POINTS + 'score = "column"', 4, "from itself"),
        (POINTS + '[[note]]\ntext = "a"\n[[note]]\ntext = "{point}"', 8, "did you mean “points”"),
        (POINTS + '[[warning]]\ntext = "a"', 5, "“when” is missing"),
        ('kind = "counters"\n[counter.life]\nlose = 0', 5, "over as it starts"),
        (POINTS + "[[example]]\nplay = [{ points = [1, 2] }]\ntotals = [1, 3]", 7, r"give \[1, 2]"),
        (POINTS + "[[example]]\nplay = [{}, { points = 1 }]\ntotals = [1]", 6, "play 2: .* list"),
        (POINTS + "[[example]]\nplay = []\ntotals = [0]\nwinners = [0]", 8, "not over"),
        ("", 1, "nothing to enter"),
        ("x = " + "[" * 1500, 1, "nested too deep"),
        ("a" + ".a" * 5000 + " = 1", 4, "longer than"),
        ("least = 0x" + "f" * 1900, 4, "whole number"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_mistake_is_named_with_its_line(body, line, cause):
    with pytest.raises(Refusal, match=f"^mine.toml, line {line}: .*{cause}"):
        file_rules(body)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "starts with: format = 1"),
        (b"format = 2\nnew = 1", "later version"),
        (b"format = 1", "“id” is missing"),
        (HEAD.encode() + b"#\n" * 40_000, "larger than 64 kB"),
        (bytes(range(256)), "not TOML|no accents"),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_game_file(data, cause):
    with pytest.raises(Refusal, match=cause):
        checked(text_of(data, PATH), PATH)


def damaged(random, text, others):
    lines = (
        text[: text.index("[[example")].split("\n") if random.random() < 0.8 else text.split("\n")
    )
    for _ in range(random.randint(1, 3)):
        at, other = random.randrange(len(lines)), random.choice(others)
        key, _, value = lines[at].partition(" = ")
        odd = random.choice(
            ["0", "-1", "true", '""', "[]", "{}", "[[1]]", "1e9", "1979-05-27", '"1/0"']
        )
        words = re.findall(r"\w+", text)
        lines[at : at + 1] = random.choice(
            [
                [],
                [other, lines[at]],
                [f"{key} = {odd}"],
                [f"{key} = {other.partition(' = ')[2]}"],
                [f"{other.partition(' = ')[0]} = {value}"],
                [
                    lines[at].replace(
                        random.choice(re.findall(r"\w+", lines[at]) or "x"), random.choice(words)
                    )
                ],
                [lines[at][: random.randint(0, 30)] + chr(random.randrange(300))],
            ]
        )
    return "\n".join(lines)


def fuzz(seed, files):
    """Returns how many of the damaged files could still be played."""
    random, texts, played = Random(seed), list(map(shipped_text, shipped_ids())), 0
    others = [line for text in texts for line in text.split("\n") if line]
    for _ in range(files):
        try:
            rules = checked(damaged(random, random.choice(texts), others), PATH)
            setup = Setup(rules, ("A",) * random.choice(rules.players), rules.options())
            step = first_step(setup)
        except Refusal:
            continue
        for _ in range(15):
            line = arbitrary_shelf_line(random, setup, step.state)
            with suppress(Refusal):
                step = next_step(setup, step, read_action(rules, line))
        show_everything(setup, step.state)
        played += 1
    return played


def test_a_damaged_file_is_refused_or_plays():
    assert 40 < fuzz(seed=0, files=400) < 300


AWKWARD = ['Or "fin"', "Total", "total", "3 pts", "星", "not", "{who}\\"]
COVER = Cover("mine", 'L’été "indien"')


def test_a_sheet_of_rounds_is_written_as_a_file():
    game = Sheet(checked(rounds_file(COVER, lowest_wins=True, ends_at=50), PATH), 2)
    assert (game.round(points=[49, 3]).view.over, game.round(points=[1, 0]).view.winners) == (
        False,
        (1,),
    )


def test_a_sheet_of_categories_is_written_as_a_file_whatever_their_names():
    game = Sheet(checked(categories_file(COVER, AWKWARD), PATH), 2)
    assert game.words(row.label for row in game.sheet.rows) == AWKWARD


def test_a_free_table_is_written_as_a_file():
    counters = FreeCounter("Score", least=None, win=9), FreeCounter("Doom", True, 3, lose=0)
    options = Options(
        "x", counters, timer="bank", increment=5, spinner=(Sector("A"), Sector("B", 3))
    )
    game = Sheet(checked(counters_file(COVER, options), PATH), 2).do("spin", roll=3).do("next")
    assert game.state.bank(0).seconds == 65
    assert game.set("score", -2).set("score", 9, seat=1).view.winners == (1,)


def test_the_manuals_files_are_right_and_the_first_has_ten_lines():
    blocks = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
    files = [block for block in blocks if block.startswith("format")]
    assert (files[0], files[0].count("\n")) == (blocks[0], 10)
    assert all(checked(text, PATH) for text in files)


@pytest.mark.parametrize("table", [GameFile, Field, Counter, Caution, Example])
def test_the_manual_has_every_key(table):
    assert [key for key in table.__struct_fields__ if not re.search(rf"`\[*{key}\b", MANUAL)] == []
