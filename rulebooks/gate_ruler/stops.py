"""When a seat has priority, and the moments at which it may want it."""

from adjudicator.sdk import Text
from rulebooks.gate_ruler.table import game

game.priority("act", turn_number="turn_number", step="step", stack="gate")
game.stop(
    "own_main",
    Text("Your main phase", "自分のメインフェイズ"),
    default=True,
    turn="own",
    stack="empty",
    steps=["main"],
)
game.stop(
    "respond",
    Text("When the opponent plays a card or an ability", "相手がカードや能力を使ったとき"),
    default=True,
    stack="other",
)
game.stop(
    "declared",
    Text("After an attack is declared", "攻撃の宣言後"),
    default=True,
    stack="empty",
    steps=["declared"],
)
game.stop(
    "start",
    Text("The start of a turn, up to its main phase", "ターンの開始からメインフェイズの前まで"),
    stack="empty",
    steps=["start", "action"],
)
game.stop(
    "other_main",
    Text("The end of the opponent's main phase", "相手のメインフェイズの終わり"),
    turn="other",
    stack="empty",
    steps=["main"],
)
game.stop(
    "attack_start", Text("Before each attack", "各攻撃の前"), stack="empty", steps=["attack_start"]
)
game.stop(
    "damage",
    Text("Before an attack's damage", "攻撃のダメージの前"),
    stack="empty",
    steps=["damage"],
)
game.stop("end", Text("The end of a turn", "ターンの終了時"), stack="empty", steps=["end"])
game.stop(
    "own_card", Text("After your own card or ability", "自分のカードや能力の直後"), stack="own"
)
