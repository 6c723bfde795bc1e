"""Pairings that an organiser made by hand or in other software."""

import pytest

from adjudicator.sheets.pairings import read_pairings
from adjudicator.sheets.reading import UnreadableSheet

NAMES = {"p1": "Jo", "p2": "Kim", "p3": "花", "p4": "Lee", "p5": "Sam"}


@pytest.mark.parametrize(
    "text",
    [
        "p1,p2\n花, lee\nSam\n",
        "1,Jo,Kim\r\n2,花,Lee\r\n3,Sam,BYE\r\n",
        "1\tJo\tvs.\tKim\n2\t花\tvs.\tLee\n3\tSam\n",
        "Round 2\n\nTable;Player 1;Points;Player 2\n1;Jo;3;Kim\n2;花;0;Lee\n3;Sam;0;** BYE **\n",
        "卓,プレイヤー,対戦相手\n１,Jo,Kim\n２,花,Lee\n,Sam,不戦勝\n",
        "Player 1,Player 2,Table\nSam,,\n花,Lee,10\nJo,Kim,9\n",
        "2.0,花,Lee\n3.0,Sam\n1.0,Jo,Kim\n",
    ],
    ids=range(7),
)
def test_each_shape_gives_the_same_tables(text):
    assert read_pairings(text.encode(), NAMES) == [["p1", "p2"], ["p3", "p4"], ["p5"]]


def test_namesakes_are_told_apart_by_id_and_never_guessed():
    names = NAMES | {"p6": "ＪＯ"}
    with pytest.raises(UnreadableSheet, match="Row 2: several players are called Jo"):
        read_pairings(b"p6,Lee\nJo,Kim", names)
    assert read_pairings(b"p6,Lee\np1,Kim", names) == [["p6", "p4"], ["p1", "p2"]]


def test_players_whose_names_look_like_headings():
    names = {f"x{n}": f"Player {n}" for n in range(1, 5)}
    tables = read_pairings(b"Player 1,Player 2\nPlayer 3,Player 4", names)
    assert tables == [["x1", "x2"], ["x3", "x4"]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no tables"),
        ("Jo,Kim\n\nLee,Sam,Pat\n", "Row 3 must name two"),
        ("Jo,Kym\nLi", "Row 1: no player is registered as Kym. Row 2: no"),
    ],
)
def test_a_file_that_cannot_be_used_is_told_why(text, cause):
    with pytest.raises(UnreadableSheet, match=cause):
        read_pairings(text.encode(), NAMES)
