"""When a seat has priority, and the moments at which it may want it."""

from adjudicator.sdk import Text
from rulebooks.fairy_tale.table import game

game.priority("act", turn_number="turn_number", step="step", stack="stack")
game.stop(
    "own_build",
    Text("Your build steps", "自分のビルドステップ"),
    default=True,
    turn="own",
    stack="empty",
    steps=["build", "second_build"],
)
game.stop(
    "respond",
    Text("When the opponent plays a card or an ability", "相手がカードや能力を使ったとき"),
    default=True,
    stack="other",
    steps=["build", "attack", "block", "second_build"],
)
game.stop(
    "blocks",
    Text("After blockers are declared", "ブロックの宣言後"),
    default=True,
    stack="empty",
    steps=["block"],
)
game.stop(
    "attacks", Text("After attackers are declared", "攻撃の宣言後"), stack="empty", steps=["attack"]
)
game.stop(
    "other_build",
    Text("The end of the opponent's build steps", "相手のビルドステップの終わり"),
    turn="other",
    stack="empty",
    steps=["build", "second_build"],
)
game.stop(
    "start_and_end",
    Text("As a turn starts or ends", "ターンの開始時と終了時"),
    steps=["start", "draw", "end"],
)
game.stop(
    "own_card", Text("After your own card or ability", "自分のカードや能力の直後"), stack="own"
)
