title: {en: Gate Ruler, ja: ゲートルーラー}
credit: >-
  Gate Ruler is published by 大遊. From its comprehensive rules and the notice of their change on
  2023-01-27. The wording is ours, as are all cards but the rulers and the names in the notice.
move_cap: 6000

deck_sections:
  main: {en: Main deck, ja: メインデッキ}
  ruler: {en: Ruler, ja: ルーラー}

board:
  middle:
    - [gate]
  side:
    - [left, defence, right]
    - [field, ruler, counter]
    - [set, drive, soul, damage]
    - [hand, deck, graveyard]
  draw:
    {gate: sequence, left: stack, defence: stack, right: stack, ruler: stack,
     damage: count, deck: count, graveyard: count}
  turned: true
  sideways: [rested]

moves:
  pass: {label: {en: Pass, ja: パス}}
  play: {label: {en: "Play {card}", ja: "{card}をプレイ"}, slots: [card, mode, zone, target], plays: true}
  set: {label: {en: "Set {card}", ja: "{card}をセット"}, slots: [card]}
  equip: {label: {en: "Equip {card}", ja: "{card}を装着"}, slots: [card], plays: true}
  activate: {label: {en: "Use the ability of {card}", ja: "{card}の能力を起動"}, slots: [card, ability, mode, target, discard, souls]}
  attack: {label: {en: "Attack with {card}", ja: "{card}で攻撃"}, slots: [card, target]}
  use: {label: {en: Use it, ja: 使う}, slots: [target, mode, zone, discard, souls]}
  decline: {label: {en: Decline, ja: 使わない}}
  choose: {label: {en: Choose, ja: 選ぶ}, slots: [cards]}
  place: {label: {en: Place it, ja: 置く}, slots: [zone]}
  next: {label: {en: "Play {card} next", ja: "次に{card}をプレイ"}, slots: [card, effect]}

terms:
  # Decisions
  act: {en: Act or pass, ja: 行動するかパス}
  declare_attack: {en: "Attack, or pass to end the attack phase", ja: 攻撃するか、パスして攻撃を終える}
  how_to_use: {en: "Decide on the use of {card}", ja: "{card}の使い方を決める"}
  aim: {en: "Choose targets for {card}", ja: "{card}の対象を選ぶ"}
  choice: {en: "Choose for {card}", ja: "{card}の選択"}
  where: {en: "Choose a zone for {card}", ja: "{card}を置くゾーンを選ぶ"}
  vigilance: {en: "Move {card} by 警戒, or decline", ja: "{card}を警戒で移動するか決める"}
  soulguard: {en: "Give up a soul to keep {card}, or decline", ja: "{card}のソウルガードを使うか決める"}
  level_over: {en: Choose a unit to put in the graveyard, ja: 墓地に置くユニットを選ぶ}
  order_effects: {en: Choose what to play next, ja: 次にプレイするものを選ぶ}
  # Slots
  card: {en: card, ja: カード}
  cards: {en: cards, ja: カード}
  mode: {en: mode, ja: 選択肢}
  zone: {en: zone, ja: ゾーン}
  target: {en: target, ja: 対象}
  ability: {en: ability, ja: 能力}
  discard: {en: discard, ja: 捨てる手札}
  souls: {en: soul, ja: ソウル}
  effect: {en: effect, ja: 効果}
  # Steps, lines and other choices
  start: {en: start phase, ja: スタートフェイズ}
  action: {en: after the turn-start action, ja: ターン開始時の行動の後}
  main: {en: main phase, ja: メインフェイズ}
  attack_start: {en: attack start step, ja: アタック開始ステップ}
  declare: {en: declaration step, ja: 攻撃宣言ステップ}
  declared: {en: attack declared, ja: 攻撃宣言後}
  intercept: {en: intercept, ja: 迎撃}
  damage: {en: damage, ja: ダメージ}
  dealt: {en: battle damage, ja: 戦闘ダメージ}
  damage_end: {en: end of the damage step, ja: ダメージステップ終了時}
  attack_end: {en: attack end step, ja: アタック終了ステップ}
  end: {en: end phase, ja: エンドフェイズ}
  left: {en: left line, ja: レフトライン}
  centre: {en: centre line, ja: センターライン}
  right: {en: right line, ja: ライトライン}
  defence: {en: defence zone, ja: 守備ゾーン}
  hand: {en: hand, ja: 手札}
  drive: {en: drive zone, ja: ドライブゾーン}
  set: {en: set zone, ja: セットゾーン}
  graveyard: {en: graveyard, ja: 墓地}
  pierce: {en: 貫通, ja: 貫通}
  retaliate: {en: 反撃, ja: 反撃}
  double_attack: {en: 2回攻撃, ja: 2回攻撃}
  level_cap: {en: level cap, ja: レベル上限}
  # Announcements
  nothing_to_draw: {en: nothing left to draw, ja: 引くカードがない}
  no_hand: {en: has no hand, ja: 手札を持たない}
  turn_start_action: {en: turn-start action, ja: ターン開始時の行動}
  resolves: {en: resolves, ja: 解決}
  uses: {en: is used, ja: 使用}
  shown: {en: is shown, ja: 公開}
  damaged: {en: is dealt damage, ja: ダメージを与えられる}
  damage_waits: {en: damage to it goes on the gate, ja: ダメージ実行処理がゲートに置かれる}
  immune: {en: takes no damage, ja: ダメージを受けない}
  stays: {en: is destroyed but stays, ja: 破壊されたが場に残る}
  negated: {en: is negated at its card's level, ja: カードのレベルで無効になる}
  affected: {en: is affected for this turn, ja: このターン効果を受ける}
  enters_affected: {en: enters under a static effect, ja: 常時能力の効果を受けて場に出る}
  has_it_twice: {en: "{card} gains a keyword again", ja: "{card}は同じキーワードスキルを重ねて得る"}
  has_it_already: {en: "{card} has that keyword already", ja: "{card}は同じキーワードスキルを既に持つ"}
  on_the_unit: {en: it goes to the unit card, ja: ユニットカードに適用}
  ruler_beneath: {en: has 貫通 under the equipment, ja: 装着の下で貫通を持つ}
  takes_it: {en: is the card of the pile that takes the damage, ja: 装着状態のうちダメージを受けるカード}
  unequips: {en: is no longer equipped, ja: 装着が解除される}
  gains_control: {en: gains control, ja: コントロールを得る}
  cannot_enter: {en: can't enter play, ja: 場に出せない}
  cannot_summon: {en: can't special summon, ja: 特殊召喚できない}
  more_summons: {en: gains summon rights, ja: 召喚権が増える}
  no_right_used: {en: uses no summon right, ja: 召喚権を使用しない}
  defence_summon: {en: is summoned by 防衛召喚, ja: 防衛召喚}
  told_to_play: {en: is played by instruction, ja: 指示によりプレイ}
  not_played: {en: is not played, ja: プレイされない}
  no_target: {en: lacks a target, ja: 対象がない}
  attacks_on: {en: goes on attacking, ja: 攻撃を続ける}
  stops_attacking: {en: stops attacking, ja: 攻撃をやめる}
  one_attack: {en: has had the first turn's one attack, ja: 最初のターンの攻撃は1回まで}
