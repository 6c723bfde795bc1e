"""Words for people, always in both languages."""

import unicodedata
from typing import Literal, NamedTuple, TypeAlias

Language: TypeAlias = Literal["en", "ja"]


class Text(NamedTuple):
    en: str
    ja: str

    def of(self, language: Language) -> str:
        return self.ja if language == "ja" else self.en

    def fill(self, **parts: "Text | str | int") -> "Text":
        """Put parts into `{name}` holes. Not `str.format`: a bundle brings its own templates."""
        en, ja = self
        for name, part in parts.items():
            hole = "{" + name + "}"
            en = en.replace(hole, part.en if isinstance(part, Text) else str(part))
            ja = ja.replace(hole, part.ja if isinstance(part, Text) else str(part))
        return Text(en, ja)


def loosely(name: str) -> str:
    """A name without the differences that typing brings: width, case, spacing, Unicode form."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("〜", "~")
    return "".join(
        letter for letter in folded if not letter.isspace() and unicodedata.category(letter) != "Cf"
    )
