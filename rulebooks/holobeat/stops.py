"""When a seat has priority, and the moments at which it may want it."""

from adjudicator.sdk import Text
from rulebooks.holobeat.table import game

game.priority("fight", turn="lead", turn_number="round")
game.stop(
    "leading",
    Text("Battles in a round that you lead", "自分が先手のラウンドのバトル"),
    default=True,
    turn="own",
)
game.stop(
    "following",
    Text("Battles in a round that the opponent leads", "相手が先手のラウンドのバトル"),
    default=True,
    turn="other",
)
