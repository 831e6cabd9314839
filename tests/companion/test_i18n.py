import re
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from companion.i18n import say, say_n, speak, system_language
from companion.po_file import parse

ROOT = Path(__file__).parents[2]


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def test_every_sentence_is_translated_with_the_same_values():
    with (ROOT / "companion/locale/fr.po").open("rb") as file:
        catalogue = read_po(file)
    keywords = {"say": None, "say_n": (1, 2)}
    found = [
        each
        for top in ("companion", "hardware", "ui")
        for each in extract_from_dir(ROOT / top, keywords=keywords)
    ]
    assert len(found) > 300
    for file, line, source, *_ in found:
        message = catalogue.get(source[0] if isinstance(source, tuple) else source)
        assert message, f"{file}:{line} is not in fr.po: run `make translations`"
        assert not message.fuzzy
        pairs = (
            zip(source, message.string, strict=True)
            if message.pluralizable
            else [(source, message.string)]
        )
        for english, french in pairs:
            assert french, f"{english!r} has no translation"
            assert placeholders(french) == placeholders(english), english


def test_plurals_and_lists_follow_the_language():
    none, dice = say_n("{n} reload", "{n} reloads", 0), say("{what}", what=(6, 2, 1))
    assert (str(none), str(dice)) == ("0 reloads", "6, 2 and 1")
    speak("fr")
    assert (str(none), str(dice)) == ("0 chargeur", "6, 2 et 1")


def test_the_catalogue_reads_as_babel_reads_it():
    path = ROOT / "companion/locale/fr.po"
    with path.open("rb") as file:
        babel = read_po(file)
    messages = [each for each in (*babel.obsolete.values(), *babel) if each.id]
    assert parse(path.read_text()) == {
        (each.id[0] if each.pluralizable else each.id): each.string
        if each.pluralizable
        else (each.string,)
        for each in messages
    }


def test_a_sentence_that_the_code_has_dropped_still_reads_in_old_logs():
    source = 'msgid "Kept"\nmsgstr "Gardé"\n\n#~ msgid "Kept"\n#~ msgstr "Old"\n'
    source += '\n#~ msgid "Gone"\n#~ msgstr ""\n#~ "Par"\n#~ "ti"\n'
    assert parse(source) == {"Kept": ("Gardé",), "Gone": ("Parti",)}


@pytest.mark.parametrize(
    ("locale", "language"), [("fr_BE.UTF-8", "fr"), ("de_DE", "en"), ("C", "en")]
)
def test_the_systems_language(monkeypatch, locale, language):
    monkeypatch.setenv("LC_ALL", locale)
    assert system_language() == language
