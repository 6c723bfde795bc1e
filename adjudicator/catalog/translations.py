"""Lets a game be written in English alone, with its Japanese in the optional `locale/ja.yaml`."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Final

from adjudicator.catalog.files import read_document
from adjudicator.engine.errors import InvalidInput, unknown
from adjudicator.engine.text import Text

FILE: Final = "locale/ja.yaml"
_LABELLED: Final = ("options", "zones", "values", "marks", "moves")
_HOLE: Final = re.compile(r"\{\w+\}")
_WORDS_BY_ID: Final = ("terms", "deck_sections")


class Translations:
    """Whatever has the wrong shape is left as it is, for its model to complain of."""

    def __init__(self, folder: Path) -> None:
        self._japanese: dict[str, str] = {}
        self._of_rules_and_cards: set[str] = set()
        if (folder / FILE).exists():
            document = read_document(folder / FILE)
            with document.blamed():
                self._japanese = _checked({} if document.data is None else document.data)

    def rule(self, written: Any) -> Any:
        if not (isinstance(written, dict) and isinstance(english := written.get("en"), str)):
            return written
        self._of_rules_and_cards.add(english)
        return {"source": "text", "ja": self._japanese.get(english, english), **written}

    def cards(self, written: Any) -> Any:
        return [self._card(each) for each in written] if isinstance(written, list) else written

    def _card(self, written: Any) -> Any:
        if not (isinstance(written, dict) and isinstance(english := written.get("text"), str)):
            return written
        self._of_rules_and_cards.add(english)
        return {**written, "text": self._text(english)}

    def game(self, written: Mapping[str, Any]) -> dict[str, Any]:
        """Call it last. The code's own messages are looked up among the terms that it adds."""
        game = {**written, "title": self._text(written["title"])}
        for part in (*_LABELLED, *_WORDS_BY_ID):
            if isinstance(specs := game.get(part), dict):
                translate = self._labelled if part in _LABELLED else self._text
                game[part] = {id: translate(spec) for id, spec in specs.items()}
        if isinstance(priority := game.get("priority"), dict) and "stops" in priority:
            stops = priority["stops"]
            if isinstance(stops, dict):
                stops = {id: self._labelled(stop) for id, stop in stops.items()}
            game["priority"] = {**priority, "stops": stops}
        if isinstance(game["terms"], dict):
            for english in self._japanese:
                if english not in self._of_rules_and_cards:
                    game["terms"].setdefault(english, self._text(english))
        return game

    def _labelled(self, spec: Any) -> Any:
        has_label = isinstance(spec, dict) and "label" in spec
        return {**spec, "label": self._text(spec["label"])} if has_label else spec

    def _text(self, words: Any) -> Any:
        return Text(words, self._japanese.get(words, words)) if isinstance(words, str) else words


def _checked(written: object) -> dict[str, str]:
    if not isinstance(written, dict):
        raise InvalidInput("expected a mapping from each English text to its Japanese")
    for english, japanese in written.items():
        if not (isinstance(english, str) and isinstance(japanese, str)):
            raise InvalidInput("expected text on both sides; put it in quotes", (str(english),))
        holes = _HOLE.findall(english)
        for hole in _HOLE.findall(japanese):
            if hole not in holes:
                raise InvalidInput(unknown("hole", hole, holes), (english,))
    return written
