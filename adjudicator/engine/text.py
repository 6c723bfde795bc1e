"""Words for people, always in both languages."""

import unicodedata
from typing import Final, Literal, NamedTuple, TypeAlias

Language: TypeAlias = Literal["en", "ja"]

# How often one hole is filled, so that a template can't multiply what is put in it.
MAX_FILLS: Final = 4
_PIECE: Final = 1_000


class Text(NamedTuple):
    """Words in English and in Japanese: `Text("Draw", "ドロー")`."""

    en: str
    """The English."""
    ja: str
    """The Japanese."""

    def of(self, language: Language) -> str:
        """The words in one language."""
        return self.ja if language == "ja" else self.en

    def fill(self, /, **parts: "Text | str | int") -> "Text":
        """Put parts into `{name}` holes, and leave the other holes as they are."""
        # Not `str.format`: a bundle brings its own templates.
        en, ja = self
        for name, part in parts.items():
            hole = "{" + name + "}"
            en = en.replace(hole, part.en if isinstance(part, Text) else str(part), MAX_FILLS)
            ja = ja.replace(hole, part.ja if isinstance(part, Text) else str(part), MAX_FILLS)
        return Text(en, ja)


def normalised(text: str) -> str:
    """NFKC. Long text goes in pieces, since a run of combining marks takes quadratic time."""
    if len(text) <= _PIECE:
        return unicodedata.normalize("NFKC", text)
    return "".join(normalised(text[at : at + _PIECE]) for at in range(0, len(text), _PIECE))


def loosely(name: str) -> str:
    """A name without the differences that typing brings: width, case, spacing, Unicode form."""
    folded = normalised(name).casefold().replace("〜", "~")
    return "".join(
        letter for letter in folded if not letter.isspace() and unicodedata.category(letter) != "Cf"
    )


def letters_of(name: str) -> str:
    """A name as `loosely` gives it, and without its punctuation."""
    return "".join(filter(str.isalnum, loosely(name)))
