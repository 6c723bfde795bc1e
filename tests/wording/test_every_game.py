"""What holds for every sentence, in every game, edition and stored match."""

import re

import pytest

from adjudicator import v1 as pb
from adjudicator.engine.seats import VIEWPOINTS
from adjudicator.wording.narrator import Narrator, worded_replay
from adjudicator.wording.printed import card_wording, reminders
from tests.conformance.driver import Driver
from tests.wording.matches import EDITIONS, REGISTRY, STORED, match, texts, told

EVERY = [pytest.param(n, marks=pytest.mark.xdist_group(n)) for n in (*EDITIONS, *STORED)]
SYNTAX = re.compile(r"[{}<>_@]|\[\[|\(\d+\.\d+\)|\bc\d+\b|\b[a-f]\.[a-z]|\b(True|False|None)\b")
# A Japanese sentence has no English word, which would be an id. ATK and the like are in capitals.
ENGLISH = re.compile("[a-z]{2,}")


def syntax_in(words, names, *, translated=True):
    found = []
    for text in {(text.en, text.ja) for each in words for text in texts(each)}:
        english, japanese = text
        if SYNTAX.search(english) or SYNTAX.search(japanese) or not (english and japanese):
            found.append(text)
        elif translated and ENGLISH.search(japanese):
            for card in names.definitions.cards.values():
                japanese = japanese.replace(card.name, "")
            found += [text] * bool(ENGLISH.search(japanese))
    return found


@pytest.mark.parametrize("name", EVERY)
def test_no_id_list_or_mark_syntax_reaches_a_player(name):
    _, names, offered = match(name)
    steps = [u.wording for seat in "ab" for u in told(name, seat) if not u.HasField("act")]
    cards = card_wording(names, names.definitions.cards).values()
    assert syntax_in([*steps, *offered, *cards], names) == []


def test_a_match_with_the_terms_of_release_1_0_gets_the_words_added_since():
    names = match("gate_ruler@2023-01-27.bundle")[1]
    assert "word.next_reduced" not in names.definitions.terms
    driver = Driver(REGISTRY.get("gate_ruler").with_definitions(names.definitions), viewers="ab")
    list(driver.play(250))
    steps = [u.wording for u in worded_replay(driver.match.match_log, names, VIEWPOINTS["a"])]
    assert any("gains" in line.text.en for step in steps for line in step.lines)
    assert syntax_in(steps, names) == []


@pytest.mark.parametrize("name", EVERY)
def test_a_public_card_is_named_alike_in_every_viewpoint(name):
    moves, named = match(name)[1].definitions.moves, 0
    for own, *others in zip(
        *(told(name, v) for v in ("judge", "a", "b", "spectator")), strict=True
    ):
        if own.move.kind not in moves or "{card}" not in moves[own.move.kind].label.en:
            continue
        for language in ("en", "ja"):
            labels = {getattr(u.wording.heading, language).split(" — ")[0] for u in (own, *others)}
            # The one move of these games that hides its card.
            if (own.move.kind, name[:10]) == ("set", "gate_ruler"):
                assert labels - {f"{own.seat}: Set a card", f"{own.seat}:カードをセット"} == {
                    getattr(own.wording.heading, language)
                }
            elif own.move.kind != "keep":
                assert len(labels) == 1, own.step
                named += 1
    assert named


@pytest.mark.parametrize("name", EVERY)
@pytest.mark.parametrize("viewpoint", ["b", "spectator"])
def test_a_step_names_no_card_that_its_viewer_has_not_seen(name, viewpoint):
    cards, seen = match(name)[1].definitions.cards, set()
    for update in told(name, viewpoint):
        plain = pb.Update.FromString(update.SerializeToString())
        plain.ClearField("wording")
        seen.update(re.findall(r'(?:kind|source|card|word): "(\S+)"', str(plain)))
        said = " ".join(text.ja for text in texts(update.wording))
        if update.wording.HasField("outcome"):
            said = said.replace(update.wording.outcome.text.ja, "")
        for card in sorted(cards.values(), key=lambda card: -len(card.name)):
            # A name of one letter, such as 盾, is also an ordinary word.
            assert (
                card.id in seen
                or len(card.name) < 3
                or card.name not in said
                or any(cards[other].name == card.name for other in seen & cards.keys())
            ), (update.step, card.name)
            said = said.replace(card.name, "")


@pytest.mark.parametrize("name", EVERY)
def test_a_viewer_who_comes_late_reads_the_same(name):
    match_log, names, _ = match(name)
    updates = told(name, "a")[:-1]
    narrator = Narrator.after(len(updates) // 2, match_log, names, VIEWPOINTS["a"])
    for update in updates[len(updates) // 2 :]:
        late = narrator.word(update)
        assert (late.lines, late.cards) == (update.wording.lines, update.wording.cards)


@pytest.mark.parametrize("name", EVERY[: len(EDITIONS)])
def test_a_choice_says_what_it_is_for_and_no_two_on_a_list_read_the_same(name):
    _, names, offered = match(name)
    for wording in offered:
        labels = [option.label.ja for option in wording.options]
        assert len(set(labels)) == len(labels)
        assert names.definitions.moves["choose"].label.ja not in labels
        for slot in (slot for option in wording.options for slot in option.slots):
            assert len({each.ja for each in slot.candidates}) == len(slot.candidates)


@pytest.mark.parametrize(
    ("game", "keywords"),
    [
        ("fairy_tale", "警護 速攻 クイック 随意 再誕"),
        (
            "gate_ruler",
            "警戒 迎撃 反撃 貫通 2回攻撃 ソウルガード 防衛召喚 オープンカード 装着 OD TD CNT",
        ),
        ("grid_battle", "【再起】 アップキープ"),
        ("holobeat", "ダブルダメージ バリア エナ詠み 共鳴"),
    ],
)
def test_a_card_whose_text_uses_a_keyword_has_its_reminder(game, keywords):
    names = match(next(each for each in reversed(EDITIONS) if each.startswith(game)))[1]
    for keyword in keywords.split():
        cards = [c for c in REGISTRY.get(game).definitions.cards.values() if keyword in c.text.ja]
        assert cards, keyword
        for card in cards:
            assert any(keyword.strip("【】") in each.ja for each in reminders(card, names)), (
                card.id,
                keyword,
            )
