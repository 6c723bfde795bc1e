title: {en: Holobeat, ja: ホロビート}
other_ids: [horobeat]
credit: >-
  Published by Takara Tomy (©Shogakukan/TOMY). Card facts come through the fan repositories
  BlackLady93/horobeat-deck and tayu02/horobeat on GitHub. The card texts are model-written
  paraphrases, not official text, and so are the spellings of the names in Latin letters.
move_cap: 3000
card_origin: published

deck_sections:
  main: {en: Main deck, ja: メインデッキ}

board:
  side:
    - [line1, line2, line3, line4, line5]
    - [waza1, waza2, waza3, waza4, waza5]
    - [hearts, ena]
    - [hand, check, looking, deck, graveyard]
  draw:
    {line1: stack, line2: stack, line3: stack, line4: stack, line5: stack,
     waza1: stack, waza2: stack, waza3: stack, waza4: stack, waza5: stack,
     deck: count, graveyard: count}
  sideways: [down, used]

moves:
  pass: {label: {en: Pass, ja: パス}}
  side: {label: {en: Place line 1, ja: 第1ラインを決める}, slots: [side]}
  mulligan: {label: {en: Draw a new hand, ja: 引き直す}}
  charge: {label: {en: "Charge {card}", ja: "{card}をエナにする"}, slots: [card]}
  summon: {label: {en: "Summon {card}", ja: "{card}を出す"}, slots: [card, pay], plays: true}
  overbeat: {label: {en: "Overbeat with {card}", ja: "{card}でオーバービート"}, slots: [card, onto, pay], plays: true}
  waza: {label: {en: "Use {card}", ja: "{card}を使う"}, slots: [card, pay], plays: true}
  boost: {label: {en: "Boost with {card}", ja: "{card}でブースト"}, slots: [card, pay], plays: true}
  trigger: {label: {en: "Use the trigger of {card}", ja: "{card}のトリガーを使う"}, slots: [card], plays: true}
  keep: {label: {en: "Take {card} to the hand", ja: "{card}を手札に加える"}, slots: [card]}
  resolve: {label: {en: "Resolve {card}", ja: "{card}の効果を解決"}, slots: [card, effect]}
  choose: {label: {en: Choose cards, ja: カードを選ぶ}, slots: [cards]}

terms:
  # Decisions
  place_line_one: {en: Choose the side of line 1, ja: 第1ラインの側を選ぶ}
  keep_hand: {en: "Draw a new hand, or pass to keep this one", ja: 引き直すか、パスしてこの手札で始める}
  charge_ena: {en: "Charge an ena, or pass", ja: エナをチャージするかパス}
  bring_in: {en: "Summon, overbeat or pass", ja: ホロビトを出すかパス}
  fight: {en: "Use a waza, boost or pass", ja: ワザ・ブースト・パスを選ぶ}
  check_card: {en: Take a card from the check zone, ja: チェックゾーンのカードを処理する}
  last_over: {en: "Overbeat with {card}, or pass", ja: "{card}でオーバービートするかパス"}
  order_effects: {en: Choose the effect to resolve next, ja: 次に解決する効果を選ぶ}
  choice: {en: "Carry out the effect of {card}", ja: "{card}の効果を処理する"}
  # Slots
  card: {en: card, ja: カード}
  cards: {en: cards, ja: カード}
  onto: {en: base, ja: オーバービート元}
  pay: {en: payment, ja: 支払い}
  side: {en: side, ja: 側}
  effect: {en: effect, ja: 効果}
  # Choices
  left: {en: the first leader's left, ja: 最初の先手から見て左}
  right: {en: the first leader's right, ja: 最初の先手から見て右}
  draw: {en: draw, ja: ドロー}
  charge: {en: ena charge, ja: エナチャージ}
  main: {en: main, ja: メイン}
  battle: {en: battle, ja: バトル}
  end: {en: end, ja: エンド}
  red: {en: red, ja: 赤}
  green: {en: green, ja: 緑}
  blue: {en: blue, ja: 青}
  # Modifiers
  power: {en: power, ja: パワー}
  cost: {en: cost, ja: コスト}
  damage: {en: extra damage, ja: 追加ダメージ}
  barrier: {en: barrier, ja: バリア}
  double_damage: {en: double damage, ja: ダブルダメージ}
  indestructible: {en: indestructible, ja: 破壊されない}
  unhurt_by_loss: {en: unhurt by losing, ja: 敗北でダメージを受けない}
  ena_when_destroyed: {en: becomes ena when destroyed, ja: 破壊されるとエナになる}
  no_base: {en: can't be a base, ja: オーバービート元にできない}
  no_waza: {en: can't use waza, ja: ワザを使えない}
  no_boost: {en: can't be boosted, ja: ブーストできない}
  no_added_power: {en: gets no power from waza or boosts, ja: ワザとブーストでパワーが増えない}
  no_effects: {en: has no effects, ja: 効果を失う}
  round: {en: this round, ja: このラウンド}
  # Announcements
  resolves: {en: "{card} takes effect", ja: "{card}の効果を解決する"}
  applies: {en: "The rule applies to {card}", ja: "{card}にルールを適用する"}
  nothing_to_draw: {en: "{seat} has nothing to draw", ja: "{seat}は引くカードがない"}
  keeps_hand: {en: "{seat} keeps the hand", ja: "{seat}は引き直さない"}
  wins_battle: {en: "{card} wins line {number} for {seat}", ja: "第{number}ラインは{seat}の{card}が勝利"}
  ties_battle: {en: "Line {number} is a tie", ja: "第{number}ラインは引き分け"}
  takes_damage: {en: "{seat} takes {number} damage", ja: "{seat}に{number}ダメージ"}
  damage_doubled: {en: "{card} deals double damage", ja: "{card}のダブルダメージ"}
  damage_reduced: {en: "{card} takes {number} off the damage", ja: "{card}がダメージを{number}減らす"}
  damage_lost: {en: "{number} damage is lost", ja: "余った{number}ダメージは消える"}
  survives: {en: "{card} is not destroyed", ja: "{card}は破壊されない"}
  unhurt: {en: "{card} takes no damage", ja: "{card}はダメージを受けない"}
  unchanged: {en: "{card} is already so", ja: "{card}の状態は変わらない"}
  requirement_met: {en: "The condition of {card} is met", ja: "{card}の条件を満たしている"}
  checks_first: {en: Waiting effects follow the check, ja: 待機中の効果はチェック処理の後}
  is_hit: {en: "{card} takes 1 damage", ja: "{card}に1ダメージ"}
  loses_effects: {en: "{card} gets no effects from losing", ja: "{card}の敗北時の効果は起きない"}
  # What a choice is for
  one.card: {en: a card, ja: カード}
  many.card: {en: cards, ja: カード}
  one.unit: {en: a holobito, ja: ホロビト}
  many.unit: {en: holobito, ja: ホロビト}
  choose.destroy: {en: "Choose {what} to destroy", ja: "破壊する{what}を選ぶ"}
  choose.damage: {en: "Choose {what} to damage", ja: "ダメージを与える{what}を選ぶ"}
  choose.modify: {en: "Choose {what} to be affected", ja: "効果を受ける{what}を選ぶ"}
  choose.move.hand: {en: "Choose {what} to put into the hand", ja: "手札に加える{what}を選ぶ"}
  choose.move.graveyard: {en: "Choose {what} to put into the graveyard", ja: "墓地に置く{what}を選ぶ"}
  choose.move.deck_top: {en: "Choose {what} to put on top of the deck", ja: "山札の上に置く{what}を選ぶ"}
  choose.move.deck_bottom: {en: "Choose {what} to put on the bottom of the deck", ja: "山札の下に置く{what}を選ぶ"}
  choose.move.looking: {en: "Choose {what} to look at", ja: "確認する{what}を選ぶ"}
  choose.move.used_ena: {en: "Choose {what} to make a used ena", ja: "使用済みのエナにする{what}を選ぶ"}
  choose.move.unused_ena: {en: "Choose {what} to make an unused ena", ja: "未使用のエナにする{what}を選ぶ"}
  choose.move.down_heart: {en: "Choose {what} to make a heart that is down", ja: "ダウン状態のハートにする{what}を選ぶ"}
  choose.show: {en: "Choose {what} to show", ja: "見せる{what}を選ぶ"}
  choose.recover: {en: "Choose {what} to recover", ja: "回復させる{what}を選ぶ"}
  choose.down: {en: "Choose {what} to knock down", ja: "ダウンさせる{what}を選ぶ"}
  choose.refresh: {en: "Choose {what} to make unused", ja: "未使用にする{what}を選ぶ"}
  choose.spend: {en: "Choose {what} to make used", ja: "使用済みにする{what}を選ぶ"}
  choose.summon: {en: "Choose {what} to bring in for free", ja: "コストなしで出す{what}を選ぶ"}
  choose.use: {en: "Choose {what} to use for free", ja: "コストなしで使う{what}を選ぶ"}
  choose.tuck: {en: "Choose {what} to put under a holobito", ja: "ホロビトの下に置く{what}を選ぶ"}
  choose.host: {en: "Choose {what} to put the card under", ja: "カードを下に置く先の{what}を選ぶ"}
  choose.trade: {en: "Choose {what} to trade lines with", ja: "ラインを入れ替える{what}を選ぶ"}
  choose.confront: {en: "Choose {what} to move in front of", ja: "正面に移動する先の{what}を選ぶ"}
  choose.order: {en: Put these cards in order, ja: カードの順番を決める}
  # A move with no picks
  choose.none: {en: Choose no card, ja: カードを選ばない}
  # Modifiers that have an amount
  word.cost: {en: "cost {change}", ja: "コスト{change}"}
  word.damage: {en: "damage to the player {change}", ja: "プレイヤーへのダメージ{change}"}
  word.barrier: {en: "barrier {number}", ja: "バリア{number}"}
  # What is printed on a card
  printed.kind: {en: type, ja: 種類}
  printed.colours: {en: colour, ja: 色}
  printed.cost: {en: cost, ja: コスト}
  printed.power: {en: power, ja: パワー}
  printed.boost: {en: boost, ja: ブースト}
  printed.tribes: {en: tribe, ja: 種族}
  word.holobito: {en: holobito, ja: ホロビト}
  word.waza: {en: waza, ja: ワザ}
  word.unrecorded: {en: not known, ja: 不明}
  # Reminder text, for the keywords that have no `keyword.` rule
  reminder.boost:
    en: "Boost: in a battle, use it from your hand for an ena of its colour, to add this much power."
    ja: "ブースト:バトル中、同じ色のエナ1枚で手札から使い、その数値だけパワーを上げる。"
  reminder.trigger.entry:
    en: "Entry trigger: checked from your hearts, it may enter the innermost empty line, or overbeat."
    ja: "エントリートリガー:ハートからチェックされたとき、最も内側の空きラインに出すか、オーバービートできる。"
  reminder.trigger.over: {en: "Over trigger: checked from your hearts, it may overbeat.", ja: "オーバートリガー:ハートからチェックされたとき、オーバービートできる。"}
  reminder.trigger.last_over:
    en: "Last-over trigger: checked from your hearts, show it, take it and draw 1. With one heart or none left, it may then overbeat."
    ja: "ラストオーバートリガー:ハートからチェックされたとき、見せて手札に加え、1枚引く。残りハートが1枚以下ならオーバービートできる。"
  reminder.trigger.draw:
    en: "Draw trigger: checked from your hearts, it may go to the graveyard for you to draw 3."
    ja: "ドロートリガー:ハートからチェックされたとき、墓地に置いて3枚引ける。"
