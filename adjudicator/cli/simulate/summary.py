"""What a designer wants to know after a simulation."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from math import sqrt
from statistics import NormalDist, mean, median
from typing import Final

from adjudicator.cli.simulate.playing import Plan, Played, Usage
from adjudicator.engine.text import Text

TOTAL: Final = Text(
    "{matches} matches: {wins}, {draw} drawn, {capped} stopped at the move cap, {faults} faults.",
    "{matches}戦:{wins}、引き分け{draw}、手数上限{capped}、異常{faults}。",
)
SEAT: Final = Text("Seat {name}", "席{name}")
DECK: Final = Text("Deck {name}", "デッキ{name}")
CARD: Final = Text("Seats that played {name}", "{name}を使った席")
WINS: Final = Text(
    "{who} won {wins} of {matches}: {share} (95% interval {low} to {high})",
    "{who}:{matches}戦{wins}勝、{share}(95%信頼区間 {low}~{high})",
)
LENGTH: Final = Text(
    "Moves: shortest {shortest}, median {median}, mean {mean}, longest {longest}",
    "手数:最短{shortest}、中央値{median}、平均{mean}、最長{longest}",
)
ENDINGS: Final = Text("Endings: {endings}", "終わり方:{endings}")
ALL_PLAYED: Final = Text("Every card was played.", "すべてのカードが使われました。")
NEVER_PLAYED: Final = Text(
    "Cards never played ({count}): {cards}", "一度も使われなかったカード({count}種):{cards}"
)
ALL_FIRED: Final = Text("Every card's text took effect.", "すべてのカードの効果が発動しました。")
NEVER_FIRED: Final = Text(
    "Cards whose text never took effect ({count}): {cards}",
    "効果が一度も発動しなかったカード({count}種):{cards}",
)


def wilson_interval(wins: int, matches: int) -> tuple[float, float]:
    """The 95% interval for a share. Unlike the normal one, it holds near 0 and 1."""
    z, share = NormalDist().inv_cdf(0.975), wins / matches
    centre = share + z**2 / (2 * matches)
    spread = z * sqrt(share * (1 - share) / matches + z**2 / (4 * matches**2))
    scale = 1 + z**2 / matches
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


def summary(
    plan: Plan, matches: Sequence[Played], usage: Usage, *, saw_effects: bool
) -> Iterator[Text]:
    tally = Counter("faults" if m.fault else m.winner or "capped" for m in matches)
    counts = {key: tally[key] for key in ("draw", "capped", "faults")}
    seats = plan.rulebook.definitions.seats
    wins = Text(
        ", ".join(f"{seat} won {tally[seat]}" for seat in seats),
        "、".join(f"{seat}の勝ち{tally[seat]}" for seat in seats),
    )
    yield TOTAL.fill(matches=len(matches), wins=wins, **counts)
    for seat in seats:
        yield _wins(SEAT.fill(name=seat), [match.winner == seat for match in matches])
    # A deck that meets itself wins half the time, whatever it is worth.
    mixed = [match for match in matches if len(set(match.decks.values())) > 1]
    for deck in sorted({name for match in mixed for name in match.decks.values()}):
        won = [m.winner == seat for m in mixed for seat, name in m.decks.items() if name == deck]
        yield _wins(DECK.fill(name=deck), won)
    yield from _wins_by_card(plan, matches, usage)

    moves = [match.moves for match in matches]
    middles = {"median": f"{median(moves):g}", "mean": f"{mean(moves):.1f}"}
    yield LENGTH.fill(shortest=min(moves), longest=max(moves), **middles)
    if endings := Counter(match.ending for match in matches if match.ending).most_common():
        yield ENDINGS.fill(endings=", ".join(f"{ending} {count}" for ending, count in endings))

    definitions = plan.rulebook.definitions
    main = next(iter(definitions.deck_sections), "")
    # Some cards play themselves, with no move that names them.
    played = usage.fired.union(*usage.played.values())
    in_decks = {kind for brought in plan.decks for kind in brought.deck.get(main, ())}
    yield _left_out(plan, (in_decks or set(definitions.cards)) - played, NEVER_PLAYED, ALL_PLAYED)
    if saw_effects:
        with_text = {card.id for card in definitions.cards.values() if any(card.text)}
        yield _left_out(plan, with_text - usage.fired, NEVER_FIRED, ALL_FIRED)


def _wins_by_card(plan: Plan, matches: Sequence[Played], usage: Usage) -> Iterator[Text]:
    """The best first. A seat counts once in a match, however many copies it plays."""
    winners, won = {m.match: m.winner for m in matches}, defaultdict[str, list[bool]](list)
    for (match, seat), kinds in usage.played.items():
        for kind in kinds:
            won[kind].append(winners[match] == seat)
    for kind in sorted(won, key=lambda kind: (-mean(won[kind]), kind)):
        yield _wins(CARD.fill(name=plan.rulebook.definitions.cards[kind].title), won[kind])


def _wins(who: Text, won: Sequence[bool]) -> Text:
    wins, matches = sum(won), len(won)
    low, high = wilson_interval(wins, matches)
    shares = {"share": f"{wins / matches:.1%}", "low": f"{low:.1%}", "high": f"{high:.1%}"}
    return WINS.fill(wins=wins, matches=matches, **shares, who=who)


def _left_out(plan: Plan, kinds: Collection[str], some: Text, none: Text) -> Text:
    names = [card.name for card in plan.rulebook.definitions.cards.values() if card.id in kinds]
    return some.fill(count=len(names), cards=" / ".join(names)) if names else none
