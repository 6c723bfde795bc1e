"""A game written with the SDK alone, and what its author is told of each mistake."""

import sys
import types
from random import Random

import pytest

from adjudicator.cases.ruling import rule_on
from adjudicator.catalog.files import UnreadableFile
from adjudicator.catalog.loading import editions_of, load_rulebook
from adjudicator.engine.decisions import Move
from adjudicator.engine.errors import InvalidInput, RulebookError
from adjudicator.engine.filling import random_answer
from adjudicator.engine.game import Setup
from adjudicator.engine.rulebook import CodeIdentity
from adjudicator.engine.runner import Run
from tests.installing import ROOT

SOURCE = (ROOT / "examples/games/eights/eights/__init__.py").read_text("utf-8")
POSITION = {
    "procedure": "turn",
    "turn": "a",
    "suit": "clubs",
    "pile": ["2C"],
    "stock": ["9S"],
    "a": {"hand": ["3H", "8H"]},
    "b": {"hand": ["4S"]},
    "c": {"hand": ["5S", "6S"]},
}


@pytest.fixture
def load(tmp_path, monkeypatch):
    def load(source=SOURCE, seats=3):
        monkeypatch.setitem(sys.modules, "eights", module := types.ModuleType("eights"))
        exec(compile(source, "/home/someone/eights.py", "exec"), vars(module))
        [edition] = editions_of(module.game).values()
        code = CodeIdentity(b"", "eights", "1", b"")
        return load_rulebook("eights", tmp_path, edition, code).for_seats(seats)

    return load


def play_out(rulebook, seed=0):
    run, dice = Run(rulebook, Setup({}, bytes([seed]) * 32)), Random(seed)
    run.start()
    while run.decision:
        assert isinstance(run.submit(run.decision.seat, random_answer(run.decision, dice)), list)
    return run.table


@pytest.mark.parametrize("seats", range(2, 7))
def test_it_plays_to_the_end_with_a_place_for_each_seat(load, seats):
    table = play_out(load(seats=seats), seats)
    hands = {seat: len(table.zones[f"{seat}.hand"]) for seat in "abcdef"[:seats]}
    assert len(table.cards) == 52
    assert table.result.places == {
        seat: 1 + sum(other < size for other in hands.values()) for seat, size in hands.items()
    }


def test_a_refusal_cites_its_rule_and_names_the_cards(load):
    ruling = rule_on(load(), POSITION, [("a", Move("play", {"card": ("3H",)}))], {})
    assert ruling.refusal == ("match", ("3H is not in clubs, nor of the rank of 2C.",) * 2)


def test_a_pick_comes_back_as_what_was_offered(load):
    move = Move("play", {"card": ("8H",), "suit": ("spades",)})
    assert rule_on(load(), POSITION, [("a", move)], {}).run.table.values["suit"] == "spades"


@pytest.mark.parametrize("suit", ["clubs", "spades"])
def test_offers_may_differ_only_in_their_candidates(load, suit):
    offers = "[sdk.offer('play', hand[0], sdk.Pick('suit', [s])) for s in ('clubs', 'spades')]"
    rulebook = load(SOURCE.replace("t.ask(t.turn, offers)", f"t.ask(t.turn, {offers})"))
    move = Move("play", {"card": ("3H",), "suit": (suit,)})
    assert rule_on(rulebook, POSITION, [("a", move)], {}).run.table.values["suit"] == suit


def test_the_rest_play_on_when_a_seat_concedes(load):
    ruling = rule_on(load(), POSITION, [("a", Move("concede"))], {})
    assert ruling.waiting == ["b"]
    assert len(ruling.run.table.zones["stock"]) == 3


def test_a_translation_file_gives_the_japanese(load, tmp_path):
    (tmp_path / "locale").mkdir()
    (tmp_path / "locale/ja.yaml").write_text(
        "stock: 山札\n"
        '"{card} is not in {suit}, nor of the rank of {top}.": '
        '"{card}は{suit}でも{top}の数でもない。"\n'
        "The hand of a player who is out goes into the stock.: 手札は山札に戻す。\n",
        "utf-8",
    )
    rulebook = load()
    assert rulebook.definitions.zones["stock"].label == ("stock", "山札")
    assert rulebook.definitions.zones["pile"].label == ("pile", "pile")
    assert rulebook.definitions.rules["leave"].ja == "手札は山札に戻す。"
    ruling = rule_on(rulebook, POSITION, [("a", Move("play", {"card": ("3H",)}))], {})
    assert ruling.refusal.message.ja == "3Hはclubsでも2Cの数でもない。"


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("locale/ja.yaml", "stock: 山札\npile: [1]", "ja.yaml:2: pile: expected text"),
        ("game.yaml", "credit: Ours\nzones: {}", "game.yaml:2: zones: the game's code declares"),
        ("locale/ja.yaml", 'Play {card}: "{crad}を出す"', "ja.yaml:1: .*unknown hole '{crad}'"),
        ("game.yaml", "- credit", "game.yaml:1: expected a mapping"),
        ("rules.yaml", "- Play fair.", "rules.yaml:1: .*expected a mapping"),
    ],
)
def test_a_mistake_in_a_data_file_is_named_by_line(load, tmp_path, name, text, said):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text(text, "utf-8")
    with pytest.raises(UnreadableFile, match=said):
        load()


def test_the_entry_point_and_the_game_have_one_id(load):
    with pytest.raises(InvalidInput, match="has the id 'nines'"):
        load(SOURCE.replace('Game("eights"', 'Game("nines"'))


@pytest.mark.parametrize(
    ("right", "wrong", "advice"),
    [
        ("t.turn = t.after(t.turn)", "t.trun = t.after(t.turn)", "declare it on the Table"),
        ("t.turn = t.after(t.turn)", "t.turn = 'f'", "unknown seat 'f'; expected a, b, c"),
        ("t.turn = t.after(t.turn)", "t.suit = 'cups'", "expected clubs, diamonds"),
        ("t.turn = t.after(t.turn)", "t.passes = [1]", "holds an int, not a list"),
        ("t.turn = t.after(t.turn)", "t.pile.append(None)", "use `move`"),
        ("t.turn = t.after(t.turn)", "t.pile[0].tapped = True", "declare it on the Card"),
        ("t.turn = t.after(t.turn)", "t.shuffle(t.pile, 'mix')", "no rule has the id 'mix'"),
        ("t.turn = t.after(t.turn)", "t.passes = 1 // 0", "ZeroDivisionError in turn"),
        ("t.turn = t.after(t.turn)", "t.passes = t.pile[0].rank", "write `.face.rank`"),
        ("t.ask(t.turn, offers)", "t.ask(t.turn, offers[0])", "write `[offer]`"),
        ('game.move_kind("pass")', 'game.priority("trun")', "unknown decision 'trun'"),
        ("5, t.hand[seat])", "5, t.hand)", "say whose"),
        ("t.turn, offers)", 't.turn, offers, on_timeout="pass")', "pass, is not on offer"),
        ("t.ask(t.turn, offers)", "t.ask(t.turn, [sdk.offer('fold')])", "with `game.move_kind`"),
        ("t.ask(t.turn, offers)", "t.ask(t.turn, [])", "offer a pass"),
        ("t.ask(t.turn, offers)", "__import__('asyncio').sleep(0)", "awaits only `ask`"),
        (
            "t.ask(t.turn, offers)",
            "t.ask(t.turn, [sdk.offer('play', sdk.Pick('card', hand, bool(hand)))])",
            "expected a whole number below 2**31, not True",
        ),
        ("seats=range(2, 7)", "seats=7", "from 2 to 6"),
        ('game.move_kind("pass")', 'game.move_kind("play")', "already a move 'play'"),
        ("@game.procedure(MATCH)", "@game.procedure(MATCH, start=True)", "keep one start"),
        ("pile = sdk.zone()", "seats = sdk.zone()", "rename the attribute"),
    ],
)
def test_a_mistake_is_told_with_its_line_and_what_to_do(load, right, wrong, advice):
    line = SOURCE[: SOURCE.index(right)].count("\n") + 1
    with pytest.raises(RulebookError) as raised:
        play_out(load(SOURCE.replace(right, wrong)))
    assert str(raised.value).startswith(f"eights.py:{line}: ")
    assert advice in str(raised.value)


def test_an_unknown_procedure_is_put_down_to_the_one_that_returned_it(load):
    line = SOURCE[: SOURCE.index("@game.procedure(DEAL")].count("\n") + 1
    with pytest.raises(RulebookError, match=f"eights.py:{line}: .* unknown procedure 'trun'"):
        play_out(load(SOURCE.replace('return "turn"', 'return "trun"', 1)))


def test_a_slot_that_is_yet_to_be_picked_leaves_no_hole_in_the_label(load):
    rulebook = load(SOURCE.replace('"Play {card}"', '"Play {card} as {suit}"'))
    options = rule_on(rulebook, POSITION, [], {}).run.decision.options
    assert [option.label.en for option in options] == ["Play 8H as …", "Draw a card"]


def test_a_table_may_cache_under_any_private_name_but_the_sdks(load):
    caching = "t._match = t._line = t._known_term = None\n    hand = t.hand[t.turn]"
    assert play_out(load(SOURCE.replace("hand = t.hand[t.turn]", caching))).result


def test_a_bad_position_is_invalid_input_with_its_path(load):
    rulebook = load(SOURCE.replace('needs a card")', 'needs a card", path=("pile",))'))
    with pytest.raises(InvalidInput, match="pile: the pile needs a card"):
        rule_on(rulebook, {"stock": ["9S"]}, [], {})


def test_a_card_has_the_id_that_its_name_gives(load):
    names = '{"Red Dragon": CARDS["2C"], "竜": CARDS["2C"]}'
    first, second = load(SOURCE.replace("cards=CARDS", f"cards={names}")).definitions.cards
    assert first == "red_dragon" and second.isascii()


def test_a_face_may_have_any_field_that_a_card_file_does_not_give(load):
    source = SOURCE.replace("rank: str", "rank: str\n    attributes: int")
    rulebook = load(source.replace("rank=r,", "rank=r, attributes=7,"))
    assert rulebook.printed["2c"].attributes == 7
    with pytest.raises(RulebookError, match="every card has `text` already"):
        load(SOURCE.replace("rank: str", "rank: str\n    text: int = 0"))
