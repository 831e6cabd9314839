"""The page's own words. It asks for them by these names, and fills in their values."""

from companion.i18n import Language, say

WORDS = {
    "log": say("Log"),
}


def words(language: Language) -> dict[str, str]:
    return {name: message.render(language=language) for name, message in WORDS.items()}
