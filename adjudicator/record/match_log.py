"""A match's entries, and what they add up to. None of it needs the rulebook's code."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping
from copy import copy
from typing import NamedTuple, TypeVar

from google.protobuf.message import Message

from adjudicator import v1 as pb
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.seats import ALL_SEATS, SEATS, Seat
from adjudicator.engine.shuffling import shuffle_key
from adjudicator.engine.table import Table
from adjudicator.record import codec, crypto, private_parts
from adjudicator.record.codec import facts_of
from adjudicator.record.formats import FORMATS, NEWEST, Format
from adjudicator.record.table_copies import TableCopies

Part = TypeVar("Part", bound=Message)


class Link(NamedTuple):
    """One link of the chain: an entry, its seal, and the bytes that are stored."""

    entry: pb.Entry
    sealed: pb.SealedEntry
    stored: bytes

    @classmethod
    def read(cls, stored: bytes) -> "Link":
        sealed = pb.SealedEntry.FromString(stored)
        entry = pb.Entry.FromString(sealed.entry)
        if sealed.private_part:
            private_parts.restore(entry, sealed.private_part)
        return cls(entry, sealed, stored)


class SeatOrders(NamedTuple):
    """A seat's latest standing orders, and the step at which it set them."""

    orders: pb.Orders
    step: int


def is_step(entry: pb.Entry) -> bool:
    return entry.outcome.HasField("standing")


def is_accepted_move(entry: pb.Entry) -> bool:
    return entry.HasField("submission") and not entry.outcome.HasField("refusal")


def take_back_of(before: pb.Entry.Standing, entry: pb.Entry) -> pb.Act.Rewind | None:
    """The rewind that an entry brings about, if it is the last consent to a take-back."""
    proposal = before.proposal
    is_last = entry.proposal_answer.accept and proposal.awaited[:] == [entry.seat]
    if is_last and proposal.kind == pb.PROPOSAL_KIND_TAKE_BACK:
        return pb.Act.Rewind(step=proposal.step, reshuffle=True)
    return None


def seats_of(opening: pb.Entry.Opening) -> tuple[Seat, ...]:
    return ALL_SEATS[: opening.seat_count] or SEATS


def shuffle_key_of(opening: pb.Entry.Opening, joins: Mapping[Seat, pb.Entry.Join]) -> bytes:
    """A seat that went out without joining has no random bytes."""
    randoms = (joins[seat].random if seat in joins else b"" for seat in seats_of(opening))
    return shuffle_key(opening.seed, *randoms)


def options_of(
    opening: pb.Entry.Opening, joins: Mapping[Seat, pb.Entry.Join]
) -> Mapping[str, pb.Value]:
    """The match options, after any seat's choice of who goes first."""
    for join in joins.values():
        if join.first:
            codec.write_value(first := pb.Value(), join.first)
            return {**opening.options, "first": first}
    return opening.options


def _apart(part: Part) -> Part:
    """A copy, since a part of a message keeps the whole of it in memory."""
    (apart := type(part)()).CopyFrom(part)
    return apart


class MatchLog:
    def __init__(self, first: pb.Entry, format: Format = NEWEST) -> None:
        self.format = format
        self.opening = _apart(first.opening)
        self.seats = seats_of(self.opening)
        self.created = first.time
        self.match_id = self.opening.match_id
        self.tournament_id = self.opening.tournament.tournament_id
        self.commitment = crypto.seed_commitment(self.match_id, self.opening.seed)
        # Kept as bytes, which take a tenth of the memory of parsed messages.
        self.stored: list[bytes] = []
        # In bytes, of all the entries.
        self.size = 0
        self.head = b""
        self.step = 0
        self.code = pb.Code()
        self.standing = pb.Entry.Standing()
        self.joins: dict[Seat, pb.Entry.Join] = {}
        self.joined_at: dict[Seat, int] = {}
        self.moves = 0
        # Each seat's refused moves since the pending decision was asked.
        self.refusals: Counter[Seat] = Counter()
        self.refused_bytes: Counter[Seat] = Counter()
        # How many calls, orders and proposals each seat has sent, by the name of the input.
        self.sent: Counter[tuple[Seat, str]] = Counter()
        self.orders: dict[Seat, SeatOrders] = {}
        self._last_call = 0
        # How many moves orders have made since a seat last made one itself.
        self.ordered_in_a_row = 0
        # The generation of each seat's token that works.
        self.generations = dict.fromkeys(self.seats, 1)
        self.table_copies = TableCopies()
        self._step_indexes: list[int] = []
        self._act_steps: list[int] = []
        self._key_indexes: dict[tuple[Seat, str, str], int] = {}

    @classmethod
    def for_stored(cls, first: Link) -> "MatchLog":
        """An empty log in the format of this first entry. Raises `KeyError` for an unknown one."""
        return cls(first.entry, FORMATS[first.sealed.format_version])

    def frozen(self) -> "MatchLog":
        """A copy for a worker thread to read, which later entries leave as it is."""
        frozen = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list | dict):
                setattr(frozen, name, value.copy())
        return frozen

    def add(self, link: Link) -> None:
        entry, index = link.entry, len(self.stored)
        self.stored.append(link.stored)
        self.size += len(link.stored)
        self.head = link.sealed.hash
        if key := entry.key:
            self._key_indexes[entry.seat, entry.judge, key] = index
        if entry.HasField("code"):
            self.code = _apart(entry.code)
        outcome, input = entry.outcome, entry.WhichOneof("input")
        match input:
            case "submission":
                if not outcome.HasField("refusal"):
                    self.moves += 1
                    if self.orders:
                        by_order = entry.submission.by_order
                        self.ordered_in_a_row = self.ordered_in_a_row + 1 if by_order else 0
            case "join":
                self.joins[entry.seat] = _apart(entry.join)
                self.joined_at[entry.seat] = entry.step
            case "call" | "orders" | "proposing":
                self.sent[entry.seat, input] += 1
                if input == "orders":
                    self.orders[entry.seat] = SeatOrders(_apart(entry.orders), entry.step)
                elif input == "call":
                    self._last_call = entry.step
            case "act" if entry.act.HasField("reissue_token"):
                self.generations[entry.act.reissue_token] += 1
        if outcome.HasField("standing"):
            self._step_indexes.append(index)
            self.step += 1
            self.table_copies.count(self.step, len(link.stored))
            if entry.judge:
                self._act_steps.append(self.step)
            standing = outcome.standing
            if self.refusals and standing.decision.id != self.standing.decision.id:
                self.refusals.clear()
            self.standing = standing if input == "submission" else _apart(standing)
        elif input == "submission":
            self.refusals[entry.seat] += 1
            self.refused_bytes[entry.seat] += len(link.stored)

    def seal(self, entry: pb.Entry, signer: crypto.Signer) -> Link:
        return self.seal_with_receipt(entry, signer)[0]

    def seal_with_receipt(self, entry: pb.Entry, signer: crypto.Signer) -> tuple[Link, pb.Receipt]:
        """Chain and sign the entry that is to come next."""
        public, private_part = entry, b""
        if private_parts.is_private(entry, self.format, self.orders):
            salt = signer.salt_for(self.head, entry.request_digest)
            public, private_part = private_parts.commit(entry, salt)
        data = public.SerializeToString(deterministic=True)
        sealed = pb.SealedEntry(
            format_version=self.format.version,
            entry=data,
            hash=crypto.entry_hash(self.opening.salt, self.head, data),
            key_id=signer.key_id,
            private_part=private_part,
        )
        receipt = self.receipt(entry, sealed)
        receipt.signature = sealed.signature = signer.sign(crypto.signed_part(receipt))
        return Link(entry, sealed, sealed.SerializeToString()), receipt

    def receipt(self, entry: pb.Entry, sealed: pb.SealedEntry) -> pb.Receipt:
        return pb.Receipt(
            format_version=sealed.format_version,
            key_id=sealed.key_id,
            match_id=self.match_id,
            step=entry.step,
            entry_hash=sealed.hash,
            seed_commitment=self.commitment,
            request_digest=entry.request_digest,
            signature=sealed.signature,
        )

    def link_with_key(self, seat: Seat, judge: str, key: str) -> Link | None:
        index = self._key_indexes.get((seat, judge, key))
        return None if index is None else Link.read(self.stored[index])

    def check_step(self, step: int) -> None:
        """For a step that a request names."""
        if not 1 <= step <= self.step:
            raise InvalidInput(
                f"there is no step {step}: the match has steps 1 to {self.step}"
            ).because("no_such_step", step=step, last=self.step)

    def link_at(self, step: int) -> Link:
        return Link.read(self.stored[self._step_indexes[step - 1]])

    def entry_at(self, step: int) -> pb.Entry:
        return self.link_at(step).entry

    def entries(self, to_step: int | None = None) -> Iterator[pb.Entry]:
        """The entries up to a step, and those after it that made no new step."""
        whole = to_step is None or to_step >= self.step
        end = len(self.stored) if whole or to_step is None else self._step_indexes[to_step]
        return (Link.read(stored).entry for stored in self.stored[:end])

    def acts_after(self, step: int) -> Iterator[pb.Entry]:
        return map(self.entry_at, self._act_steps[bisect_right(self._act_steps, step) :])

    def only_play_after(self, step: int) -> bool:
        """Whether no judge has acted since, no seat has called or gone out, nor status changed."""
        if not max(self._last_call, *self._act_steps[-1:], 1) <= step <= self.step:
            return False
        then, now = self.entry_at(step).outcome.standing, self.standing
        return (then.status, len(then.out)) == (now.status, len(now.out))

    def table(self, definitions: Definitions, step: int | None = None) -> Table:
        """The table after a step, by default the last. The caller may change it."""
        step = self.step if step is None else min(step, self.step)
        empty = Table(definitions.layout)
        return self.table_copies.table_at(step, empty, lambda each: facts_of(self.entry_at(each)))
