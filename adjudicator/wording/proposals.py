"""Draws and take-backs in words."""

from typing import Final

from adjudicator import v1 as pb
from adjudicator.engine.text import Text
from adjudicator.wording.names import joined, same

OFFERS: Final = Text("{seat} offers a draw", "{seat}が引き分けを提案")
ASKS: Final = Text(
    "{seat} asks to take play back to step {step}", "{seat}がステップ{step}までの巻き戻しを要請"
)
ACCEPTS: Final = Text("{seat} agrees to {what}", "{seat}が{what}に同意")
DECLINES: Final = Text("{seat} says no to {what}", "{seat}が{what}を取りやめ")
WHAT: Final = {
    pb.PROPOSAL_KIND_DRAW: Text("the draw", "引き分け"),
    pb.PROPOSAL_KIND_TAKE_BACK: Text("the take-back", "巻き戻し"),
}
TAKEN_BACK: Final = Text(
    "{agrees}. Play goes back, and the unseen cards are reshuffled",
    "{agrees}。対戦を巻き戻し、未公開のカードをシャッフル",
)
AWAITING: Final = Text("{proposal}. Yet to answer: {seats}.", "{proposal}。未回答:{seats}。")
SEEN: Final = Text(
    "{proposal} Hidden cards seen since then: {counts}.",
    "{proposal}それ以降に見た非公開のカード:{counts}。",
)
COUNT: Final = Text("{count} by {seat}", "{seat}は{count}枚")


def proposing(seat: str, proposed: pb.Proposing | pb.Proposal) -> Text:
    words = ASKS if proposed.kind == pb.PROPOSAL_KIND_TAKE_BACK else OFFERS
    return words.fill(seat=seat, step=proposed.step)


def answering(update: pb.Update) -> Text:
    answer = update.proposal_answer
    words = (ACCEPTS if answer.accept else DECLINES).fill(seat=update.seat, what=WHAT[answer.kind])
    return TAKEN_BACK.fill(agrees=words) if is_take_back(update) else words


def is_take_back(update: pb.Update) -> bool:
    answer = update.proposal_answer
    agreed = answer.accept and not update.HasField("proposal")
    return agreed and answer.kind == pb.PROPOSAL_KIND_TAKE_BACK


def open_proposal(proposal: pb.Proposal) -> Text:
    seats = joined(map(same, proposal.awaited))
    words = AWAITING.fill(proposal=proposing(proposal.seat, proposal), seats=seats)
    if not proposal.cards_seen:
        return words
    seen = sorted(proposal.cards_seen.items())
    return SEEN.fill(proposal=words, counts=joined(COUNT.fill(seat=s, count=n) for s, n in seen))
