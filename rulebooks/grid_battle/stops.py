"""When a seat has priority, and the moments at which it may want it."""

from adjudicator.sdk import Text
from rulebooks.grid_battle.table import game

game.priority("act", "respond", turn_number="turn_number", stack="chain")
game.stop(
    "own_turn",
    Text("Your turn, with nothing waiting to resolve", "自分のターンで解決待ちがないとき"),
    default=True,
    turn="own",
    stack="empty",
)
game.stop(
    "respond",
    Text("When the opponent plays a card or an ability", "相手がカードや能力を使ったとき"),
    default=True,
    stack="other",
)
game.stop(
    "own_card", Text("After your own card or ability", "自分のカードや能力の直後"), stack="own"
)
