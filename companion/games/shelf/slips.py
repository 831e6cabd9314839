"""The slips that people make in TOML and in formulas, and what to write instead."""

import re

from companion.i18n import Message, say

_FORMULA_SLIPS = {
    r"\d[ ,]\d{3}\b": "10000",
    r"=>": "a >= b",
    r"=<": "a <= b",
    r"&": "a > 0 and b > 0",
    r"\|": "a > 0 or b > 0",
    r"!(?!=)": "not a",
    r"\^|\*\*|²": "a * a",
    r"\bin ?[(\[]": "count(a, 1, 2, 3) > 0",
    r"\b(then|else)\b|[?;]": "if(a > b, a, b)",
    r"\w x \w|\b\d+[a-z(]": "2 * a",
}
"""What shows a slip, and a formula that says the same thing rightly."""


def not_a_formula(text: str, sign: str | None = None) -> Message:
    """`sign` is one that no formula has."""
    if sign == ".":
        return say("a formula works on whole numbers, and has no “.”")
    for slip, example in _FORMULA_SLIPS.items():
        if re.search(slip, text, re.IGNORECASE):
            line = say("“{formula}” is not a formula: write it like {example}")
            return line.given(formula=text[:80], example=example)
    if sign:
        return say("“{sign}” has no meaning in a formula", sign=sign[:40])
    if text.count("(") != text.count(")") or text.count("[") != text.count("]"):
        return say("the brackets of “{formula}” do not match", formula=text[:80])
    return say("“{formula}” is not a formula such as if(a > b, a * 2, 0)", formula=text[:80])


def belongs_at_the_top(key: str) -> Message:
    return say("“{key}” belongs at the top, before the first [heading]", key=key)


def not_toml(cause: str, line: str) -> Message:
    """`cause` is in the words of the TOML parser."""
    key, _, value = (part.strip() for part in line.partition("="))
    if key.startswith("```"):
        return say("take away the lines of ``` around the file")
    if value.startswith(tuple("“”«\u2018’")):
        return say('write plain quotes, "like these"')
    if "\u00a0" in line.partition('"')[0]:
        return say("there is a no-break space outside the quotes: type a plain one")
    if value.lower() in ("true", "false", "yes", "no") and cause == "Invalid value":
        return say("write true or false, in small letters")
    if cause == "Invalid value" and value[:1].isalpha():
        return say(
            'words and formulas go in quotes: {key} = "{value}"', key=key[:40], value=value[:60]
        )
    if cause.startswith(("Cannot declare", "Cannot overwrite")):
        return say("“{key}” is given twice", key=key[:40])
    if not key.isascii() and '"' not in key:
        return say("a name has no accents: put them in its label")
    if re.fullmatch(r"\[[\w.]+ \w[\w ]*\]", key):
        return say("a name has no spaces: put them in its label")
    if re.match(r"\w+ ?:", key):
        return say("write = after a key, not a colon")
    return say("this is not TOML: {cause}", cause=cause)
