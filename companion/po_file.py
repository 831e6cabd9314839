"""Reads a gettext catalogue straight from its .po file, so that there is no build step to forget.

Babel writes the file, but takes a quarter of a second to read it.
"""

import json
import re
from typing import TypeAlias

Translations: TypeAlias = dict[str, tuple[str, ...]]
"""For each English sentence, its translation, and its plural if it has one."""

_FIELD = re.compile(r'^(msgid|msgid_plural|msgstr)(?:\[\d])? "(.*)"$', re.MULTILINE)


def parse(source: str) -> Translations:
    """Obsolete entries count too: saved logs still hold sentences that the code has dropped."""
    translations: Translations = {}
    english = ""
    for field, quoted in _FIELD.findall(source.replace("\n#~ ", "\n").replace('"\n"', "")):
        text = json.loads(f'"{quoted}"') if "\\" in quoted else quoted
        if field == "msgid":
            english = "" if text in translations else text
        elif field == "msgstr" and english and text:
            translations[english] = (*translations.get(english, ()), text)
    return translations
