"""All that a game's author imports: `from adjudicator import sdk`.

A game has three parts.

- **State.** A `Face` says what is printed on a card, a `Card` what can be marked on one, and a
  `Table` which zones and values there are. Each is declared once, with types that mypy checks.
- **Procedures.** Each is a function for one paragraph of the rules. It changes the table, and
  returns the id of the next procedure. `Game` gathers them, with the rules and the kinds of move.
- **Offers.** A procedure asks a seat to move by listing what it may do and why it may not do the
  rest. The referee checks the answer against that list, so a game never validates a move.

The referee does the rest: it hides cards, keeps the clocks, stores, replays and audits the match,
and lets a judge rewind it. For that, a game keeps all its state on the table, and takes all its
chance from `Table.shuffle` and `Table.lot`.

Only the names in this reference are public, and the modules inside this package are not. The
arguments of a `Pick`, a `Need` or a `Refusal` are also its attributes. `Table`, `Card` and `Face`
will never gain a name, so those that you give to your subclasses stay yours.
"""

from adjudicator.engine.text import Text
from adjudicator.engine.validation import Model
from adjudicator.sdk.cards import Card, Face, Zone
from adjudicator.sdk.causes import Why, by
from adjudicator.sdk.decks import Deck
from adjudicator.sdk.fields import option, value, zone
from adjudicator.sdk.game import Game
from adjudicator.sdk.mistakes import BadPosition
from adjudicator.sdk.offers import Move, Need, Offer, Pick, Refusal, offer
from adjudicator.sdk.state import Handle, PerSeat, Seat
from adjudicator.sdk.table import Table

__all__ = [
    "BadPosition",
    "Card",
    "Deck",
    "Face",
    "Game",
    "Handle",
    "Model",
    "Move",
    "Need",
    "Offer",
    "PerSeat",
    "Pick",
    "Refusal",
    "Seat",
    "Table",
    "Text",
    "Why",
    "Zone",
    "by",
    "offer",
    "option",
    "value",
    "zone",
]
