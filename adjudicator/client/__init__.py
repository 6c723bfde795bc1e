"""The Python client, and the only public Python API. docs/python-client.md is its manual.

with Client(address, seat_token) as client, client.join(match_id) as seat:
    for decision in seat.decisions():
        seat.submit(decision.options[0].default_move)
"""

from adjudicator.client._client import AsyncClient
from adjudicator.client._errors import BadReceipt, ClientError, IllegalDeck, Refused, ServiceError
from adjudicator.client._moves import fill, move, random_move
from adjudicator.client._seat import AsyncSeat
from adjudicator.client._sync import Client, Seat
from adjudicator.v1 import (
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
    "AsyncClient",
    "AsyncSeat",
    "BadReceipt",
    "Client",
    "ClientError",
    "Decision",
    "Ending",
    "Hold",
    "IllegalDeck",
    "Move",
    "Option",
    "Receipt",
    "Refusal",
    "Refused",
    "Seat",
    "ServiceError",
    "Status",
    "Update",
    "View",
    "fill",
    "move",
    "random_move",
]
