"""What the fairy-tale game's cases can't show: loops, secrets, deck lists and tokens in files."""

import pytest

from adjudicator import v1 as pb
from adjudicator.catalog.cards import add_cards
from adjudicator.catalog.decks import shipped_decks
from adjudicator.catalog.files import UnreadableFile
from adjudicator.catalog.registry import GameRegistry
from adjudicator.client import move
from adjudicator.conformance import driver as driving
from adjudicator.decklists.reading import check_list
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.seats import SEATS, viewpoints
from tests.conformance.driver import Driver

REGISTRY = GameRegistry()
GAME = REGISTRY.get("fairy_tale")
FABLEUNE, IGNARIA = (
    path.read_text(encoding="utf-8") for path in shipped_decks(REGISTRY, "fairy_tale").values()
)
PASS = move("pass")


def with_cards(*cards):
    pool = add_cards(GAME.definitions.cards, list(cards), GAME.edition)
    return GAME.with_definitions(GAME.definitions.with_cards(pool))


@pytest.fixture
def match(monkeypatch):
    def start(a, b=IGNARIA, rulebook=GAME, viewers=SEATS):
        monkeypatch.setattr(driving, "deck_lists", lambda _: [a.encode(), b.encode()])
        return Driver(rulebook, viewers=viewers, first="a")

    return start


def play(driver, *moves):
    for each in moves:
        outcome = driver.submit(driver.decision.seat, each).entry_view.entry.outcome
        assert not outcome.HasField("refusal"), outcome.refusal.message.en


def judge(driver, **act):
    key = f"act {driver.match.match_log.step}"
    request = pb.ActOnMatchRequest(idempotency_key=key, act=pb.Act(reason="a test", **act))
    told = driver.match.act("judge", request, driver.match.match_log.step + 10).entry_view
    driver._tell(told, None)


def set_value(driver, key, number):
    change = pb.Correction(key=key, value=pb.Value(number=number))
    judge(driver, correct=pb.Act.Correct(changes=[change]))


def value(driver, key):
    return driver.match.referee.table.values[key]


def with_engine(match, cost, effect):
    """A match in which seat a's World has one 随意 ability."""
    ability = {"activate": cost, "at_will": True, "effect": effect}
    card = {"name": "永久機関", "type": "world", "world": "fableune", "abilities": [ability]}
    return match(FABLEUNE.replace("1 フェイブルーン", "1 永久機関"), rulebook=with_cards(card))


ACTIVATE = move("activate", card="永久機関")


def test_an_endless_loop_is_held_at_the_bound_and_a_judge_goes_on(match):
    driver = with_engine(match, {}, [{"do": "gain", "amount": 1}])
    play(driver, *[ACTIVATE, PASS, PASS] * 1000)
    outcome = driver.submit("a", ACTIVATE).entry_view.entry.outcome
    assert (outcome.standing.status, outcome.refusal.rule) == (pb.STATUS_HELD, "match.held")
    assert "loop.bound" in outcome.fault and not outcome.facts

    judge(driver, release_hold=pb.Act.Plain())
    assert driver.running and value(driver, "a.life") == 1040
    # The judge may let the loop run on. Otherwise the count starts afresh with the next turn.
    set_value(driver, "abilities_used", 999)
    play(driver, ACTIVATE, PASS, PASS, *[PASS] * 4)
    assert (value(driver, "a.life"), value(driver, "turn")) == (1041, "b")
    play(driver, move("draw", count="1"), PASS, ACTIVATE)
    assert driver.audit().verdict == pb.VERDICT_SOUND


def test_a_long_finite_combo_wins(match):
    driver = with_engine(match, {"life": 1}, [{"do": "lose", "who": "opponent", "amount": 1}])
    set_value(driver, "a.life", 401)
    set_value(driver, "b.life", 400)
    play(driver, *[ACTIVATE, PASS, PASS] * 400, PASS)
    result = driver.match.match_log.standing.result
    assert (result.winner, value(driver, "a.life"), value(driver, "b.life")) == ("a", 1, 0)


def test_exceeds_stay_hidden_and_the_rebirth_question_is_always_asked(match):
    plain = {"name": "ただの切り札", "type": "exceed", "world": "fableune"}
    rulebook = with_cards(plain | {"effect": [{"do": "draw"}]})
    seen, offered = [], []
    for deck in (FABLEUNE, FABLEUNE.replace("物語は終わらない", "ただの切り札")):
        driver = match(deck, rulebook=rulebook, viewers=viewpoints(SEATS))
        set_value(driver, "a.life", 0)
        play(driver, PASS, PASS)
        assert (driver.decision.seat, driver.decision.kind) == ("a", "rebirth")
        offered.append([option.default_move.kind for option in driver.decision.options])
        play(driver, PASS)
        assert driver.match.match_log.standing.result.winner == "b"
        seen.append([sent[:2] for name in ("b", "spectator") for sent in driver.sent[name]])
    assert offered == [["pass", "liberate"], ["pass"]]
    assert seen[0] == seen[1]
    told = b"".join(message.SerializeToString() for sent in seen[0] for message in sent)
    assert b"story_never_ends" not in told and b"grand_parade" not in told


@pytest.mark.parametrize(
    "headings",
    [
        ("World", "Exceeds", "Main deck"),
        ("【ワールド】", "■エクシード (3)", "メインデッキ 60枚"),
        ("world:", "exceeds:", "main:"),
    ],
)
def test_a_deck_list_has_sections(headings):
    text = FABLEUNE
    for shipped, heading in zip(("World", "Exceeds", "Main deck"), headings, strict=True):
        text = text.replace(f"\n{shipped}\n", f"\n{heading}\n")
    reading = check_list(GAME, text.encode())
    assert reading.problems == []
    sizes = {section: len(cards) for section, cards in reading.deck.items()}
    assert sizes == {"main": 60, "world": 1, "exceeds": 3}


@pytest.mark.parametrize(
    ("old", "new", "rule", "message"),
    [
        ("2 妖精の帳", "1 妖精の帳", "deck.size", "has 59 cards"),
        ("2 妖精の帳", "2 苔むす大鹿", "deck.copies", "4 copies"),
        ("1 フェイブルーン", "", "deck.world", "has 0"),
        ("1 フェイブルーン", "1 フェイブルーン\n1 イグナリア", "deck.world", "has 2"),
        ("1 フェイブルーン", "1 苔むす大鹿", "deck.world", "doesn't belong"),
        ("1 第二章の幕開け", "", "deck.exceeds", "has 2"),
        ("第二章の幕開け", "物語は終わらない", "deck.exceeds", "more than once"),
        ("第二章の幕開け", "終焉の大噴火", "deck.exceeds", "another World"),
        ("妖精の帳", "火礫", "deck.allowed_cards", "another World"),
        ("妖精の帳", "小人", "deck.allowed_cards", "doesn't belong"),
        ("妖精の帳", "第二章の幕開け", "deck.allowed_cards", "doesn't belong"),
    ],
)
def test_the_reader_reports_each_deck_rule(old, new, rule, message):
    [problem] = check_list(GAME, FABLEUNE.replace(old, new).encode()).problems
    assert problem.rule == rule and message in problem.message.en


@pytest.mark.parametrize(
    ("token", "cause"),
    [("dwarv", "unknown token 'dwarv'"), ("snow", "'snow' is not a token")],
)
def test_a_card_can_make_only_a_known_token(tmp_path, token, cause):
    card = {"name": "招き", "type": "action", "effect": [{"do": "token", "card": token}]}
    with pytest.raises(InvalidInput) as inline:
        with_cards(card)
    assert cause in str(inline.value)
    text = f"rulebook: fairy_tale\ncards:\n- {card}"
    (tmp_path / "set.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(UnreadableFile, match=r"set.yaml:3: cards\[0\]: .*招き") as raised:
        GameRegistry(cards=tmp_path)
    assert cause in str(raised.value)


def test_a_token_may_be_in_a_later_file(tmp_path):
    for name, card in (
        ("set", "{name: 招き, type: action, effect: [{do: token, card: cat}]}"),
        ("tokens", "{name: 猫, id: cat, type: unit, token: true, toughness: 1}"),
    ):
        text = f"rulebook: fairy_tale\ncards: [{card}]"
        (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")
    assert "cat" in GameRegistry(cards=tmp_path).get("fairy_tale").printed
