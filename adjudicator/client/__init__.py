"""The Python client. docs/python-client.md is its manual.

with Client(address, seat_token) as client, client.join(match_id) as seat:
    for decision in seat.decisions():
        seat.submit(random_move(decision))
"""

from adjudicator.client._client import AsyncClient
from adjudicator.client._errors import (
    BadCheckpoint,
    BadReceipt,
    ClientError,
    IllegalDeck,
    Refused,
    ServiceError,
)
from adjudicator.client._judging import AsyncJudging
from adjudicator.client._moves import fill, move, random_move
from adjudicator.client._seat import AsyncSeat
from adjudicator.client._sync import Client, Judging, Seat, Tournament
from adjudicator.client._tournament import AsyncTournament
from adjudicator.v1 import (
    Act,
    Correction,
    Decision,
    Ending,
    Hold,
    Move,
    Option,
    OrderKind,
    ProposalKind,
    Receipt,
    Refusal,
    Stage,
    Status,
    TournamentEntry,
    TournamentStatus,
    Update,
    Verdict,
    View,
)

__all__ = [
    "Act",
    "AsyncClient",
    "AsyncJudging",
    "AsyncSeat",
    "AsyncTournament",
    "BadCheckpoint",
    "BadReceipt",
    "Client",
    "ClientError",
    "Correction",
    "Decision",
    "Ending",
    "Hold",
    "IllegalDeck",
    "Judging",
    "Move",
    "Option",
    "OrderKind",
    "ProposalKind",
    "Receipt",
    "Refusal",
    "Refused",
    "Seat",
    "ServiceError",
    "Stage",
    "Status",
    "Tournament",
    "TournamentEntry",
    "TournamentStatus",
    "Update",
    "Verdict",
    "View",
    "fill",
    "move",
    "random_move",
]
