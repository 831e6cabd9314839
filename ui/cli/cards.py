"""`companion cards`: teach, read and share decks. OpenCV loads only when one of these runs."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from companion.i18n import Message, Refusal, say, say_n
from ui.cli.output import (
    ANY_PATH,
    Batch,
    echo,
    file_argument,
    json_option,
    output_file,
    print_json,
    print_lines,
)
from ui.cli.storage import open_store

if TYPE_CHECKING:
    from companion.cards.deck import Deck
    from companion.cards.vision.reader import Reader

_deck_argument = click.argument("deck_name", metavar="DECK")


@click.group()
def cards() -> None:
    """Teach, read and share decks of cards.

    The games' own decks are nuclear-war, traque, la-traque and gang.
    """


@cards.command()
@_deck_argument
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=ANY_PATH)
def learn(deck_name: str, paths: tuple[Path, ...]) -> None:
    """Teach pictures, or folders of them. A file's stem is the card's name."""
    from companion.cards.batch import files_in, learn_file

    batch = Batch()
    with _deck(deck_name) as deck:
        before, files = len(deck.pictures), []
        for path in paths:
            with batch.item():
                files += files_in(path)
        for file in batch.progress(files):
            with batch.item():
                if warning := learn_file(deck, file):
                    batch.warn(warning)
    new = say_n("{n} new picture", "{n} new pictures", len(deck.pictures) - before)
    echo(say("{deck}: {new}, {count}.", deck=deck.name, new=new, count=_count(deck)))
    batch.finish()


@cards.command()
@_deck_argument
@click.argument(
    "images", metavar="IMAGE...", nargs=-1, required=True, type=click.Path(readable=False)
)
@click.option(
    "--annotate", type=ANY_PATH, metavar="DIR", help="Save each there, its cards outlined."
)
@json_option
def scan(deck_name: str, images: tuple[str, ...], annotate: Path | None, as_json: bool) -> None:
    """Name the cards in each image."""
    with _deck(deck_name, must_exist=True) as deck:
        reader = deck.reader()
    batch = Batch()
    files = [each for image in images for each in _in_folder(image)]
    stems = Counter(Path(file).stem for file in files)
    for number, image in enumerate(files, 1):
        line: dict[str, Any] = {"image": _in_unicode(image), "ms": 0, "cards": []}
        stem = Path(image).stem
        copy = annotate and annotate / f"{stem}-{number if stems[stem] > 1 else 'read'}.jpg"
        with batch.item(failed=lambda why, line=line: line.update(error=_in_unicode(str(why)))):
            _scan(reader, Path(image), line, copy)
            if not as_json:
                names = ", ".join(card["name"] or "?" for card in line["cards"]) or say("no card")
                print_lines([f"{image}: {names}"])
        if as_json:
            print_json(line)
    batch.finish()


@cards.command()
@_deck_argument
@click.argument("film", type=ANY_PATH)
@json_option
def follow(deck_name: str, film: Path, as_json: bool) -> None:
    """Tell when each card arrives in a video, and when it leaves."""
    from companion.cards.follow.film import comings_and_goings, frames_of

    with _deck(deck_name, must_exist=True) as deck:
        reader = deck.reader()
    is_eventless = True
    for at, verb, name in comings_and_goings(reader, frames_of(film)):
        is_eventless = False
        if as_json:
            print_json({"at": round(at, 2), verb: name})
        else:
            told = say("{name} arrives") if verb == "arrived" else say("{name} leaves")
            minutes, tenths = divmod(round(10 * at), 600)
            print_lines([f"{minutes}:{tenths / 10:04.1f}  {told.given(name=name)}"])
    if is_eventless and not as_json:
        echo(say("No card of “{name}” was seen.", name=deck.name))


@cards.command("list")
@click.argument("deck_name", metavar="[DECK]", required=False)
@json_option
def list_cards(deck_name: str | None, as_json: bool) -> None:
    """List the decks, or the cards of one."""
    if deck_name is None:
        with open_store() as store:
            counts = {name: store.cards.count(name) for name in store.cards.decks()}
        rows: list[dict[str, object]] = [{"deck": name, "cards": n} for name, n in counts.items()]
        lines = [f"{name}: {say_n('{n} card', '{n} cards', n)}" for name, n in counts.items()]
        lines = lines or [str(say("No card has been taught yet."))]
    else:
        with _deck(deck_name, must_exist=True) as deck:
            entries = deck.entries()
        rows = [{"name": name, "pictures": len(own), "card": card} for name, card, own in entries]
        lines = [f"{each.name}  ({each.describe()})" for each in entries]
    print_json(rows) if as_json else print_lines(lines)


@cards.command()
@_deck_argument
@click.argument("names", metavar="[NAME]...", nargs=-1)
@click.option("--all", "everything", is_flag=True, help="Forget the whole deck.")
def forget(deck_name: str, names: tuple[str, ...], everything: bool) -> None:
    """Forget cards: their pictures and their values."""
    from companion.cards.names import Names

    if bool(names) == everything:
        raise click.UsageError("Name the cards to forget, or give --all.")
    with _deck(deck_name, must_exist=True) as deck:
        known = Names(deck.names())
        deck.forget(*(deck.names() if everything else map(known.card, names)))
    echo(f"{deck.name}: {_count(deck)}")


@cards.command("export")
@_deck_argument
@file_argument
def export_deck(deck_name: str, file: Path) -> None:
    """Write a deck to one file or, if FILE ends in .csv, its values for a spreadsheet."""
    from companion.cards.deck_file import pack
    from companion.cards.sheet import write_sheet

    if file.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise Refusal(say("For a spreadsheet, end the file’s name in .csv."))
    with _deck(deck_name, must_exist=True) as deck, output_file(file) as output:
        if _is_sheet(file):
            output.write(write_sheet(deck, tabs=file.suffix.lower() == ".tsv"))
        else:
            pack(deck, output)
    echo(f"{file}: {_count(deck)}")


@cards.command("import")
@file_argument
@click.option("--deck", "deck_name", metavar="DECK", help="Where it goes. A .csv goes by its name.")
def import_deck(file: Path, deck_name: str | None) -> None:
    """Add an exported deck to this device's, or read values back from a .csv."""
    from companion.cards.deck_file import unpack
    from companion.cards.sheet import read_sheet

    if _is_sheet(file):
        with _deck(deck_name or file.stem, must_exist=True) as deck:
            values, passed_over = read_sheet(file, deck)
            deck.add(values)
        if passed_over:
            echo(say("Columns that were not read: {names}", names=", ".join(passed_over)), err=True)
    else:
        parcel = unpack(file)
        with _deck(deck_name or parcel.deck) as deck:
            parcel.add_to(deck)
    echo(f"{deck.name}: {_count(deck)}")
    if unseen := [each.name for each in deck.entries() if not each.pictures]:
        echo(say("With no picture yet: {names}", names=", ".join(unseen)))


@cards.command("print")
@click.argument("file", metavar="[FILE.pdf]", type=ANY_PATH, default="practice-cards.pdf")
def print_cards(file: Path) -> None:
    """Make a PDF of practice cards, which the companion already knows."""
    from ui.cli.practice_sheets import draw_sheets

    with output_file(file) as output:
        output.write(draw_sheets())
    echo(say("Print {file} at its actual size, not fitted to the page.", file=str(file)))


@contextmanager
def _deck(name: str, *, must_exist: bool = False) -> Iterator["Deck"]:
    from companion.cards.deck import Deck

    with open_store() as store:
        deck = Deck(store, name)
        if must_exist and not deck.exists:
            known = ", ".join(Deck.all_names(store))
            raise Refusal(
                say("There is no deck “{name}”, only: {decks}.", name=deck.name, decks=known)
            )
        yield deck
    if store.writer.failure:
        raise Refusal(say("The deck could not be saved: {cause}", cause=store.writer.failure))


def _scan(reader: "Reader", file: Path, line: dict[str, Any], copy: Path | None) -> None:
    """Fills in the line. Corners are in the file's pixels, though it may be read smaller."""
    from companion.cards.batch import annotated
    from companion.cards.pictures import open_with_scale

    frame, scale = open_with_scale(file)
    start = time.perf_counter()
    seen = reader.read(frame)
    line["ms"] = round(1000 * (time.perf_counter() - start), 1)
    for card in seen:
        corners = (card.corners.astype(float) + 0.5) / scale - 0.5
        line["cards"].append({"name": card.name, "corners": corners.round(1).tolist()})
    if copy:
        with output_file(copy, parents=True) as output:
            output.write(annotated(frame, seen))


def _in_folder(path: str) -> list[str]:
    from companion.cards.pictures import pictures_under

    return [str(each) for each in pictures_under(Path(path))] or [path]


def _count(deck: "Deck") -> Message:
    return say_n("{n} card", "{n} cards", len(deck.names()))


def _is_sheet(file: Path) -> bool:
    return file.suffix.lower() in (".csv", ".tsv", ".txt")


def _in_unicode(text: str) -> str:
    """A file's name may hold bytes that are no letter, which JSON cannot carry."""
    return text.encode(errors="replace").decode()
