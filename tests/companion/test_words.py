import re
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from companion import words
from companion.words import say, say_n, speak, system_language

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


def test_a_sentence_that_the_code_has_dropped_still_reads_in_old_logs(tmp_path, monkeypatch):
    (tmp_path / "locale").mkdir()
    header = (ROOT / "companion/locale/fr.po").read_text().split("\n\n")[0]
    (tmp_path / "locale/fr.po").write_text(f'{header}\n\n#~ msgid "Gone"\n#~ msgstr "Parti"\n')
    monkeypatch.setattr(words, "files", lambda _: tmp_path)
    assert words._catalogue.__wrapped__("fr").gettext("Gone") == "Parti"


@pytest.mark.parametrize(
    ("locale", "language"), [("fr_BE.UTF-8", "fr"), ("de_DE", "en"), ("C", "en")]
)
def test_the_systems_language(monkeypatch, locale, language):
    monkeypatch.setenv("LC_ALL", locale)
    assert system_language() == language
