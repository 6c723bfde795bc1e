"""Tells a person who is busy at the prompt of proposals, and of seats that come and go."""

from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from threading import Thread
from typing import Final

from grpc.aio import UsageError

from adjudicator import client as api
from adjudicator import v1 as pb
from adjudicator.cli.play.commands import AWAY, CONNECTED
from adjudicator.cli.shared import output
from adjudicator.engine.text import Language, Text
from adjudicator.wording import proposals

SEE_IT: Final = Text("{news}. Type table to go on.", "{news}。table と入力してください。")


class Alerts:
    def __init__(self, client: api.Client, seat: api.Seat, language: Language) -> None:
        self._client = client
        self._seat = seat
        self._language = language

    def start(self) -> None:
        for follow in (self._follow_presence, self._follow_proposals):
            Thread(target=_until_closed, args=(follow,), daemon=True).start()

    def _follow_presence(self) -> None:
        others = [seat for seat in self._seat.match.seats if seat != self._seat.name]
        away: set[str] = set()
        for connected in self._client.presence(self._seat.match.id):
            for seat in others:
                if (seat in connected) == (seat in away):
                    away ^= {seat}
                    self._say((AWAY if seat in away else CONNECTED).fill(seat=seat))

    def _follow_proposals(self) -> None:
        name, was_asked = self._seat.name, False
        for update, _ in self._client.watch(self._seat.match.id):
            # A person who is not asked is waiting, and so is shown each step anyway.
            if was_asked and update.seat != name and (news := _news_in(update)):
                self._say(SEE_IT.fill(news=news))
            was_asked = update.decision.seat == name

    def _say(self, text: Text) -> None:
        output.say(f"\n{text.of(self._language)}", "yellow")


def _news_in(update: pb.Update) -> Text | None:
    if update.HasField("proposing"):
        return proposals.proposing(update.seat, update.proposing)
    return proposals.answering(update) if update.HasField("proposal_answer") else None


def _until_closed(follow: Callable[[], None]) -> None:
    # The session reports a lost server, and closes the client when it ends.
    with suppress(api.ClientError, CancelledError, UsageError):
        follow()
