"""The formats of a match's record, and all that differs between them.

A match keeps the format of its first entry to its end. Other code asks the match's `Format` what
to do, and never compares version numbers.
"""

from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True)
class Format:
    version: int
    # Whether `Code` names the engine and the game apart, beside its digest of both.
    names_game_code: bool = True
    # Whether a rewind's reshuffle changes later shuffles and lots, as well as the unseen cards.
    redraws_after_reshuffle: bool = True
    # Whether a pause and an extension outlast an ending, a hold, a rewind and a correction.
    keeps_pause_and_extension: bool = True
    # Whether any step can excuse a stall, so that most stalls need no step of their own.
    excuses_in_any_step: bool = True
    # Whether a call's message is a private part, which another seat's copy of the log withholds.
    private_calls: bool = True
    # Whether a seat may set standing orders.
    standing_orders: bool = True
    # Whether the seats may agree to a draw or a take-back.
    proposals: bool = True


FORMAT_1: Final = Format(
    1,
    names_game_code=False,
    redraws_after_reshuffle=False,
    keeps_pause_and_extension=False,
    excuses_in_any_step=False,
    private_calls=False,
    standing_orders=False,
    proposals=False,
)
NEWEST: Final = Format(2)
FORMATS: Final = {each.version: each for each in (FORMAT_1, NEWEST)}
