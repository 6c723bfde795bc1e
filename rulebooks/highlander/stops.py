"""When a seat has priority, and the moments at which it may want it."""

from adjudicator.sdk import Text
from rulebooks.highlander.table import game

game.priority("act", stack="chain", stack_mark="player")
game.stop(
    "own_turn",
    Text("Your turn, with no chain", "自分のターンでチェーンがないとき"),
    default=True,
    turn="own",
    stack="empty",
)
game.stop(
    "respond",
    Text("When the opponent plays a card", "相手がカードを出したとき"),
    default=True,
    stack="other",
)
game.stop(
    "other_turn",
    Text("The end of the opponent's turn", "相手のターンの終わり"),
    turn="other",
    stack="empty",
)
game.stop(
    "own_card",
    Text("When the opponent lets your card stand", "自分のカードに相手がパスしたとき"),
    stack="own",
)
