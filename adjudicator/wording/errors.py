"""Why a call failed, in plain words."""

from functools import cache
from importlib.resources import files
from typing import Final

import yaml

from adjudicator.engine.errors import InvalidInput, Reasoned
from adjudicator.engine.text import Text

IN_CHANGE: Final = Text("Change {number}: {words}", "{number}つ目の変更:{words}")


@cache
def reasons() -> dict[str, Text]:
    written = (files("adjudicator.wording") / "errors.yaml").read_text(encoding="utf-8")
    return {reason: Text(*words) for reason, words in yaml.safe_load(written).items()}


def error_words(error: Reasoned) -> Text:
    words = reasons()[error.reason].fill(cause=str(error), **error.parts)
    match error:
        case InvalidInput(place=("changes", int(index))):
            return IN_CHANGE.fill(number=index + 1, words=words)
    return words
