"""The Python client. docs/python-client.md is its manual.

with Client(address, seat_token) as client, client.join(match_id) as seat:
    for decision in seat.decisions():
        seat.submit(decision.options[0].default_move)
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
    Decision,
    Ending,
    Hold,
    Move,
    Option,
    Receipt,
    Refusal,
    Status,
    Update,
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
    "Decision",
    "Ending",
    "Hold",
    "IllegalDeck",
    "Judging",
    "Move",
    "Option",
    "Receipt",
    "Refusal",
    "Refused",
    "Seat",
    "ServiceError",
    "Status",
    "Tournament",
    "Update",
    "View",
    "fill",
    "move",
    "random_move",
]
