# The wording is ours. Clauses are sections of the comprehensive rules, Ver.26.11.14; a `text`
# rule with none is printed on the cards. `ruling` is our decision where our sources are silent.

# Winning and losing
- id: lose.finishing_blow
  source: text
  clause: "1.3"
  en: A player with no hearts who takes damage loses.
  ja: ハートのないプレイヤーは、ダメージを受けると敗北する。
- id: lose.empty_deck
  source: text
  clause: "1.3"
  en: A player who reaches a draw step with an empty deck loses. At other times an empty deck does no harm.
  ja: 山札が空のままドローステップに入ると敗北する。それ以外の場面では空でも負けない。
- id: match.concede
  source: text
  clause: "1.4"
  en: A player may concede at any time.
  ja: 投了はどの時点でも認められる。
- id: round.time_up
  source: ruling
  en: When a tournament's time is up, the round is finished and one more is played. Then the player with more hearts wins, down ones included; or else the one with more holobito; or else the one who would lead the next round.
  ja: 大会で時間切れになったら、そのラウンドを終え、さらに1ラウンド行う。決着しなければ、ダウンしたものを含むハートの多い方、同数ならホロビトの多い方、それも同数なら次のラウンドの先手が勝利する。

# Decks and set-up
- id: deck.size
  source: text
  clause: "5.1"
  en: A deck has exactly 50 cards.
  ja: デッキの枚数は50枚に限る。
- id: deck.copies
  source: text
  clause: "2.1, 5.1"
  en: A deck has at most four cards of one name, whatever their numbers and rarities.
  ja: 同名カードは、番号やレアリティを問わず合計4枚が上限。
- id: setup.shuffle
  source: text
  clause: "5.2"
  en: Each deck is shuffled.
  ja: 両者の山札を混ぜる。
- id: setup.first_player
  source: ruling
  en: A lot stands in for rock-paper-scissors, unless the match names the first leader.
  ja: 最初の先手は、対戦の設定がなければ、じゃんけんの代わりに抽選で決める。
- id: setup.line_one
  source: text
  clause: "5.2"
  en: The first leader chooses on which side line 1 lies.
  ja: 第1ラインを左右どちらにするかは最初の先手が選ぶ。
- id: setup.hands
  source: text
  clause: "5.2"
  en: Each player draws six cards.
  ja: 初手は6枚。
- id: setup.mulligan
  source: text
  clause: "5.2"
  en: Once, a player may shuffle the whole hand back and draw six again.
  ja: 1度だけ、手札をすべて山札に混ぜて6枚引き直してよい。
- id: setup.mulligan_order
  source: ruling
  en: The leader decides on a mulligan first.
  ja: 引き直すかどうかは先手から決める。
- id: setup.hearts
  source: text
  clause: "5.2, 4.6.2"
  en: The top five cards become hearts, which neither player may see.
  ja: 山札の上5枚をハートにする。ハートの内容はどちらも見られない。
- id: setup.ena
  source: text
  clause: "5.2"
  en: The next card becomes an unused ena.
  ja: 続く1枚を未使用のエナにする。

# The round
- id: round.phases
  source: text
  clause: "6.1"
  en: A round is a summon phase, a battle phase and an end phase, and both players take part in each.
  ja: ラウンドは召喚・バトル・エンドの3フェイズからなり、どれも両者が行う。
- id: round.lead
  source: text
  clause: "6.3"
  en: The winner in line 1 leads the next round. After a tie or no battle there, the lead changes hands.
  ja: 次の先手は第1ラインの勝者。引き分けかバトルなしなら先手を交代する。

# The summon phase
- id: summon.order
  source: text
  clause: "6.2"
  en: The leader takes the draw, charge and main steps, and then the other player does.
  ja: 先手がドロー・エナチャージ・メインを終えてから、後手が同じことを行う。
- id: summon.draw
  source: text
  clause: "6.2"
  en: In the draw step a player draws one card, except in the first round.
  ja: ドローステップでは1枚引く。第1ラウンドは引かない。
- id: summon.charge
  source: text
  clause: "6.2"
  en: In the charge step a player may turn one card in the hand into an unused ena.
  ja: エナチャージステップでは、手札1枚を未使用のエナにしてよい。
- id: summon.main
  source: text
  clause: "6.2"
  en: In the main step a player brings in any number of holobito from the hand, paying for each. Waza and boosts wait for the battle.
  ja: メインステップでは手札のホロビトを、コストを払って何体でも出せる。ワザとブーストは使えない。
- id: summon.innermost
  source: text
  clause: "6.2"
  en: A new holobito enters its player's innermost empty line.
  ja: 新しいホロビトは、自分の空きラインのうち最も内側に出る。
- id: overbeat.cheaper_base
  source: text
  clause: "6.2.5.3, 6.2.5.5.1.1"
  en: An overbeat goes on top of an own holobito in any line whose cost is lower.
  ja: オーバービートは、どのラインでも、コストがより低い自分のホロビトの上に出す。
- id: overbeat.newcomer
  source: text
  clause: "6.2.5.5.5, 4.9.3.6"
  en: The top card of a stack is the holobito. One that overbeats is new, and is not down.
  ja: ホロビトとして扱うのは束の一番上だけ。重ねたカードは新しいホロビトで、ダウンしていない。

# Paying
- id: cost.pay
  source: text
  clause: "7.2"
  en: A cost is paid by using that many unused ena. An overbeat costs less by its base's cost.
  ja: コストと同じ枚数の未使用エナを使用済みにして払う。オーバービートは元のコスト分だけ軽くなる。
- id: cost.colour
  source: text
  clause: "7.2"
  en: Each colour of the card must be among the ena paid or, for an overbeat, the base.
  ja: カードの色はすべて、払ったエナかオーバービート元の色に含まれていなければならない。
- id: cost.free
  source: text
  clause: "9.12"
  en: A holobito or waza that an effect plays costs nothing.
  ja: 効果で出すホロビトや使うワザにはコストがかからない。
- id: card.restriction
  source: text
  clause: "1.2"
  en: A card's own conditions and prohibitions override the rules, and "can't" beats "can".
  ja: カードの条件や禁止はルールに優先し、「できない」は「できる」に勝つ。

# The battle phase
- id: battle.lines
  source: text
  clause: "6.3"
  en: A battle is fought in each line that holds a holobito, from line 1 outwards.
  ja: ホロビトのいるラインごとに、第1ラインから順にバトルする。
- id: battle.alternate
  source: text
  clause: "6.3"
  en: From the leader, the players take turns to use a waza, boost or pass, until both pass in a row.
  ja: 先手から交互にワザ・ブースト・パスを選び、パスが2回続くまで繰り返す。
- id: battle.only_pass
  source: text
  clause: "6.3"
  en: A player with no holobito in the line can only pass.
  ja: そのラインにホロビトがいない側はパスだけを選べる。
- id: battle.waza
  source: text
  clause: "6.3, 6.3.4.3.2"
  en: A waza is paid for and put in the line's waza zone, and adds its power to the holobito there.
  ja: ワザはコストを払ってそのラインのワザゾーンに置き、パワーをホロビトに加える。
- id: battle.boost
  source: text
  clause: "6.3.5"
  en: A holobito card with a boost may be used from the hand for an ena of its colour. It adds power, and is not a waza.
  ja: ブーストを持つホロビトは、同じ色のエナを払って手札から使える。パワーを加えるが、ワザではない。
- id: battle.boost_unrecorded
  source: ruling
  en: A boost whose size we have no record of is +2000 for 1 ena, like all the recorded ones.
  ja: 値の記録がないブーストは、記録のあるものと同じく1エナで+2000とする。
- id: battle.compare
  source: text
  clause: "6.3, 6.3.2.5.4"
  en: The higher power wins, equal powers tie, and an unopposed holobito wins. A down holobito fights as usual.
  ja: パワーの高い側が勝ち、同値は引き分け、正面が空なら勝ち。ダウン中でも普通に戦う。
- id: battle.win_effects_first
  source: text
  clause: "6.3.2.7-8"
  en: Effects of winning resolve before those of losing, which a holobito that has left or lost its effects doesn't get.
  ja: 勝利時の効果を敗北時の効果より先に解決する。場を離れたり効果を失ったりしたホロビトの敗北時の効果は発動しない。
- id: battle.successor
  source: text
  clause: "4.9.4.4, 6.3.4.3.2, 8.4.2.1"
  en: A holobito that takes another's place gets the power of its waza and boosts, but has not used them, and has not won or lost its battle.
  ja: 別のホロビトと入れ替わったホロビトは、ワザとブーストのパワーを引き継ぐが、それらを使ったことにも、そのバトルに勝敗したことにもならない。
- id: battle.successor_damage
  source: ruling
  en: If the winner has been replaced before the damage, the holobito in its place deals 1. A waza passes on the power that it had when its user left.
  ja: ダメージの前に勝ったホロビトが入れ替わったら、その場所のホロビトが1ダメージを与える。ワザは、使ったホロビトが離れた時点のパワーを引き継ぐ。
- id: battle.win
  source: text
  clause: "6.3, 6.3.2.10-11"
  en: The winner deals 1 damage to the facing holobito, and then 1 to its player.
  ja: 勝者は正面のホロビトに1ダメージ、続いて相手プレイヤーに1ダメージを与える。
- id: battle.tie
  source: text
  clause: "6.3"
  en: In a tie each holobito takes 1 damage, and the players none.
  ja: 引き分けでは両ホロビトが1ダメージを受け、プレイヤーは受けない。
- id: battle.end
  source: text
  clause: "6.3.2.12"
  en: Battle-end effects happen for whichever holobito is then in the line. Then its waza zones go to the graveyard.
  ja: その時点でラインにいるホロビトのバトル終了時の効果が発動し、その後ワザゾーンのカードを墓地に置く。
- id: battle.end_effects
  source: ruling
  en: A waza's battle-end effect happens even if its user has left.
  ja: ワザのバトル終了時の効果は、使ったホロビトがいなくなっていても発動する。
- id: holobito.power
  source: text
  clause: "2.3.1, 2.7.1.3"
  en: Power and cost are the printed figures with all changes applied, and never less than 0.
  ja: パワーとコストは印刷値にすべての増減を加えた値で、0未満にはならない。

# The end phase
- id: end.expire
  source: text
  clause: "6.4"
  en: Changes to power that are not static effects end with the round.
  ja: 永続効果によらないパワーの増減はラウンドの終わりに切れる。
- id: end.slide
  source: text
  clause: "6.4, 4.9.3.6-7"
  en: Each player's stacks slide, whole, into empty inner lines.
  ja: 内側に空きがあれば、ホロビトを束ごと内側へ寄せる。
- id: end.ena_draw
  source: text
  clause: "6.4"
  en: Each player then draws a card for each unused ena.
  ja: 次に、未使用のエナ1枚につき1枚引く。
- id: end.refresh
  source: text
  clause: "6.4"
  en: Last, all ena become unused.
  ja: 最後にエナをすべて未使用にする。

# Damage
- id: damage.down
  source: text
  clause: "7.3-7.7"
  en: Damage downs a holobito that is not down. It stays down until something recovers it.
  ja: ダウンしていないホロビトはダメージでダウンし、回復するまでそのまま。
- id: damage.destroy
  source: text
  clause: "7.3-7.7, 7.4.2.1"
  en: Damage destroys a down holobito. Its whole stack goes to the graveyard, but only the top card counts as destroyed.
  ja: ダウン中のホロビトはダメージで破壊され、束ごと墓地へ行く。破壊された扱いになるのは一番上だけ。
- id: damage.heart
  source: text
  clause: "7.3-7.7"
  en: Each point of damage to a player downs the top heart or, if it is down, breaks it into the check zone.
  ja: プレイヤーへのダメージ1点ごとに、一番上のハートをダウンさせ、ダウン済みなら割ってチェックゾーンへ送る。
- id: damage.surplus
  source: text
  clause: "7.6.2.1"
  en: Damage left over when the last heart breaks is lost.
  ja: 最後のハートが割れた時点で、余ったダメージは消える。
- id: stack.inherit
  source: text
  clause: "9.10.3"
  en: If only the top card leaves, the next card takes its place and its down state.
  ja: 一番上だけが場を離れたら、次のカードがダウン状態ごと引き継ぐ。

# Triggers
- id: check.order
  source: text
  clause: "7.7.1.1.1, 7.7.2.4"
  en: After the damage, the owner takes the checked cards in any order, and may use each one's trigger for free.
  ja: ダメージの後、持ち主はチェックゾーンのカードを任意の順で処理し、トリガーを無償で使ってよい。
- id: check.to_hand
  source: text
  clause: "7.3-7.7"
  en: A checked card whose trigger is not used goes to the hand.
  ja: トリガーを使わなかったカードは手札に入る。
- id: check.before_effects
  source: ruling
  en: The check zone is emptied before any effect that was already waiting resolves.
  ja: すでに待機している効果より先に、チェックゾーンのカードをすべて処理する。
- id: check.entering
  source: text
  clause: "6.2.5.4.3, 7.7.2.4"
  en: An on-enter effect is a step of entering, so a triggered holobito's resolves before the next checked card.
  ja: 登場時の効果は登場の手順の一部なので、トリガーで出たホロビトの効果は、次のカードをチェックする前に解決する。
- id: trigger.entry
  source: text
  clause: "8.3.2-8.3.5"
  en: An entry trigger brings the card into the innermost empty line, or lets it overbeat.
  ja: エントリートリガーは、最も内側の空きラインに出すか、オーバービートする。
- id: trigger.over
  source: text
  clause: "8.3.2-8.3.5"
  en: An over trigger lets the card overbeat, and nothing else.
  ja: オーバートリガーでできるのはオーバービートだけ。
- id: trigger.last_over
  source: text
  clause: "8.3.2-8.3.5"
  en: A last-over trigger shows the card, takes it to the hand and draws one. With one heart or none left, it may then overbeat.
  ja: ラストオーバートリガーは、見せて手札に入れ1枚引く。残りハートが1枚以下なら続けてオーバービートしてよい。
- id: trigger.draw
  source: text
  clause: "8.3.2-8.3.5"
  en: A draw trigger sends the card to the graveyard and draws three.
  ja: ドロートリガーは、そのカードを墓地に送って3枚引く。

# Keywords
- id: keyword.double_damage
  source: text
  clause: "8.4.2"
  en: A winner with ダブルダメージ deals 2 to the player.
  ja: ダブルダメージを持つ勝者は、プレイヤーに2点与える。
- id: keyword.barrier
  source: text
  clause: "8.4.3"
  en: A loser's バリア takes its figure off the damage to its player, even if that battle destroys it. It doesn't shield the holobito.
  ja: 敗者のバリアは、そのバトルで破壊される場合も、プレイヤーへのダメージを数値分減らす。ホロビト自身は守らない。
- id: keyword.ena_yomi
  source: text
  clause: "9.8.2"
  en: An エナ詠み effect works while its player has that many ena of that colour, used or not.
  ja: エナ詠みの効果は、その色のエナが使用済みも含めて指定枚数以上あるときに働く。
- id: keyword.resonance
  source: text
  clause: "9.9.2"
  en: A 共鳴 effect works if the tribe of the waza's user contains the word.
  ja: 共鳴の効果は、ワザの使い手の種族名がその語を含むときに働く。
- id: keyword.indestructible
  source: text
  clause: "9.11.1"
  en: An indestructible holobito is destroyed neither by damage nor by an effect.
  ja: 破壊されないホロビトは、ダメージでも効果でも破壊されない。

# Effects
- id: effect.order
  source: text
  clause: "7.8.4, 6.2.5.5"
  en: There is no stack. Of effects that happen together the leader's all resolve first, and each player orders their own.
  ja: 同時に発動した効果は先手のものから全部解決し、自分の効果の順番は自分で決める。
- id: effect.resolve
  source: text
  clause: "7.8, 7.8.2.1"
  en: A card's effect does what it says, as far as it can.
  ja: カードの効果は、書かれたことをできる範囲で行う。
- id: effect.static
  source: text
  clause: "7.8"
  en: A static effect applies for as long as its card is in play and its condition holds.
  ja: 永続効果は、カードが場にあり条件を満たしている間ずっと働く。
- id: effect.choose
  source: text
  clause: "7.8"
  en: The player whom an effect names makes its choice as it resolves, among the cards that fit.
  ja: 効果の選択は、指定されたプレイヤーが解決時に、条件に合うカードから行う。
- id: effect.random
  source: ruling
  en: Each card that an effect picks at random is drawn by lot. A hand is shuffled first.
  ja: 効果がランダムに選ぶカードは、1枚ずつくじで決める。手札は先にシャッフルする。
- id: effect.draw
  source: text
  clause: "4.2.3"
  en: A draw takes cards from the top of the deck, as many as there are.
  ja: ドローは山札の上から、あるだけ行う。
- id: effect.no_change
  source: text
  clause: "9.1.3"
  en: Recovering or downing counts as having happened even if the card was already so.
  ja: 回復やダウンは、状態が変わらなくても行ったものとして扱う。
- id: effect.barrier_damage
  source: ruling
  en: 首領デカケゲン deals its whole バリア figure, however much damage that prevents.
  ja: 首領デカケゲンが与えるダメージは、実際に減らした量ではなくバリアの数値とする。
- id: effect.family
  source: ruling
  en: 紅合身 レオジン's ファミリー is every tribe that contains the word.
  ja: 紅合身 レオジンの「ファミリー」は、その語を含むすべての種族を指す。
