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
  choice: {en: "Choose for {card}", ja: "{card}の選択"}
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
