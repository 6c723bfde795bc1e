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
    - [far_left, far_right]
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
  play: {label: {en: "Play {card}", ja: "{card}をプレイ"}, slots: [card, mode, zone, target, rest], plays: true}
  set: {label: {en: "Set {card}", ja: "{card}をセット"}, slots: [card]}
  reveal: {label: {en: "Reveal {card}", ja: "{card}を公開"}, slots: [card]}
  equip: {label: {en: "Equip {card}", ja: "{card}を装着"}, slots: [card], plays: true}
  activate: {label: {en: "Use the ability of {card}", ja: "{card}の能力を起動"}, slots: [card, ability, mode, target, discard, souls, rest]}
  attack: {label: {en: "Attack with {card}", ja: "{card}で攻撃"}, slots: [card, target]}
  use: {label: {en: Use it, ja: 使う}, slots: [target, mode, zone, discard, souls, rest]}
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
  choice: {en: "Carry out the effect of {card}", ja: "{card}の効果を処理する"}
  where: {en: "Choose a zone for {card}", ja: "{card}を置くゾーンを選ぶ"}
  vigilance: {en: "Move {card} by 警戒, or decline", ja: "{card}を警戒で移動するか決める"}
  soulguard: {en: "Give up a soul to keep {card}, or decline", ja: "{card}のソウルガードを使うか決める"}
  use_driven: {en: "Use a driven card, or pass to lose the rest", ja: ドライブしたカードを使うか、パスして残りを墓地に置く}
  counter_from_hand: {en: "Choose a CNT to use from your hand, or decline", ja: 手札から使うCNTを選ぶか、使わない}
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
  rest: {en: ruler to rest as energy, ja: エナジーとしてレストするルーラー}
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
  far_left: {en: far left line, ja: 左端のライン}
  far_right: {en: far right line, ja: 右端のライン}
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
  nothing_to_draw: {en: "{seat} has nothing left to draw", ja: "{seat}は引くカードがない"}
  no_hand: {en: "{seat} has no hand", ja: "{seat}は手札を持たない"}
  turn_start_action: {en: "{seat} takes the turn-start action", ja: "{seat}のターン開始時の行動"}
  resolves: {en: "{card} resolves", ja: "{card}を解決する"}
  uses: {en: "{card} is used", ja: "{card}を使用する"}
  shown: {en: "{card} is shown", ja: "{card}を公開する"}
  damaged: {en: "{card} is dealt {number} damage", ja: "{card}に{number}ダメージ"}
  damage_waits: {en: "{number} damage to {card} goes on the gate", ja: "{card}への{number}ダメージの実行処理がゲートに置かれる"}
  immune: {en: "{card} takes no damage", ja: "{card}はダメージを受けない"}
  stays: {en: "{card} is destroyed, but stays in play", ja: "{card}は破壊されたが場に残る"}
  stays_in_play: {en: "{card} stays in play", ja: "{card}は場に残る"}
  no_energy_readied: {en: "{seat} readies no energy", ja: "{seat}はエナジーをアクトできない"}
  negated: {en: "The ability of {card} is negated, at level {number}", ja: "{card}の能力(レベル{number})は無効になる"}
  affected: {en: "{card} is affected for this turn", ja: "{card}はこのターン効果を受ける"}
  enters_affected: {en: "{card} enters under a static effect", ja: "{card}は常時能力の効果を受けて場に出る"}
  counter: {en: CNT, ja: CNT}
  has_it_twice: {en: "{card} gains a keyword again", ja: "{card}は同じキーワードスキルを重ねて得る"}
  has_it_already: {en: "{card} has that keyword already", ja: "{card}は同じキーワードスキルを既に持つ"}
  on_the_unit: {en: "That goes to the unit card, {card}", ja: "ユニットカードの{card}に適用する"}
  ruler_beneath: {en: "{card} has 貫通 under the equipment", ja: "{card}は装着の下で貫通を持つ"}
  takes_it: {en: "{card} is the card of the pile that takes the damage", ja: "装着状態のうち{card}がダメージを受ける"}
  unequips: {en: "{card} is no longer equipped", ja: "{card}の装着が解除される"}
  gains_control: {en: "{seat} gains control", ja: "{seat}がコントロールを得る"}
  cannot_enter: {en: "{card} can't enter play", ja: "{card}は場に出せない"}
  cannot_summon: {en: "{seat} can't special summon", ja: "{seat}は特殊召喚できない"}
  more_summons: {en: "{seat} gains summon rights: +{number}", ja: "{seat}の召喚権が{number}増える"}
  no_right_used: {en: "{card} uses no summon right", ja: "{card}は召喚権を使用しない"}
  defence_summon: {en: "{card} is summoned by 防衛召喚", ja: "{card}を防衛召喚する"}
  told_to_play: {en: "{card} is played by instruction", ja: "{card}を指示によりプレイする"}
  not_played: {en: "{card} is not played", ja: "{card}はプレイされない"}
  no_target: {en: "{card} lacks a target", ja: "{card}の対象がない"}
  attacks_on: {en: "{card} goes on attacking", ja: "{card}は攻撃を続ける"}
  stops_attacking: {en: "{card} stops attacking", ja: "{card}は攻撃をやめる"}
  one_attack: {en: "{seat} has had the first turn's one attack", ja: "{seat}は最初のターンの1回の攻撃を終えた"}
  # What a choice is for
  one.card: {en: a card, ja: カード}
  many.card: {en: cards, ja: カード}
  one.unit: {en: a unit, ja: ユニット}
  many.unit: {en: units, ja: ユニット}
  choose.destroy: {en: "Choose {what} to destroy", ja: "破壊する{what}を選ぶ"}
  choose.damage: {en: "Choose {what} to damage", ja: "ダメージを与える{what}を選ぶ"}
  choose.modify: {en: "Choose {what} to be affected", ja: "効果を受ける{what}を選ぶ"}
  choose.move.hand: {en: "Choose {what} to put into the hand", ja: "手札に加える{what}を選ぶ"}
  choose.move.graveyard: {en: "Choose {what} to put into the graveyard", ja: "墓地に置く{what}を選ぶ"}
  choose.move.deck_top: {en: "Choose {what} to put on top of the deck", ja: "山札の上に置く{what}を選ぶ"}
  choose.move.deck_bottom: {en: "Choose {what} to put on the bottom of the deck", ja: "山札の下に置く{what}を選ぶ"}
  choose.divided_damage: {en: "Choose {what} to damage", ja: "ダメージを与える{what}を選ぶ"}
  choose.negate: {en: "Choose {what} to negate", ja: "無効にする{what}を選ぶ"}
  choose.rest: {en: "Choose {what} to rest", ja: "レストする{what}を選ぶ"}
  choose.ready: {en: "Choose {what} to ready", ja: "アクトする{what}を選ぶ"}
  choose.shift.attack: {en: "Choose {what} to move to an attack zone", ja: "攻撃ゾーンに移動する{what}を選ぶ"}
  choose.shift.defence: {en: "Choose {what} to move to the defence zone", ja: "守備ゾーンに移動する{what}を選ぶ"}
  choose.summon: {en: "Choose {what} to special summon", ja: "特殊召喚する{what}を選ぶ"}
  choose.control: {en: "Choose {what} to gain control of", ja: "コントロールを得る{what}を選ぶ"}
  choose.soul: {en: "Choose {what} to make a soul", ja: "ソウルにする{what}を選ぶ"}
  choose.play: {en: "Choose {what} to play", ja: "プレイする{what}を選ぶ"}
  choose.order: {en: Put these cards in order, ja: カードの順番を決める}
  choose.counter: {en: Choose a card with CNT, ja: CNTを持つカードを選ぶ}
  choose.soulguard: {en: Choose a soul to give up, ja: 墓地に置くソウルを選ぶ}
  "{move} ({ability})": {en: "{move}, ability {ability}", ja: "{move}(能力{ability})"}
  "{move} ({mode})": {en: "{move}, mode {mode}", ja: "{move}(選択肢{mode})"}
  "{move} ({ability}.{mode})": {en: "{move}, ability {ability}, mode {mode}", ja: "{move}(能力{ability}、選択肢{mode})"}
  # A move with no picks
  choose.none: {en: Choose no card, ja: カードを選ばない}
  # Keywords and modifiers
  word.pierce: {en: 貫通 (pierce), ja: 貫通}
  word.vigilance: {en: 警戒 (vigilance), ja: 警戒}
  word.intercept: {en: 迎撃 (intercept), ja: 迎撃}
  word.retaliate: {en: 反撃 (retaliate), ja: 反撃}
  word.double_attack: {en: "2回攻撃 (double attack)", ja: "2回攻撃"}
  word.soulguard: {en: ソウルガード (soulguard), ja: ソウルガード}
  word.defence_summon: {en: 防衛召喚 (defence summon), ja: 防衛召喚}
  word.open_card: {en: オープンカード (open card), ja: オープンカード}
  word.equip: {en: 装着 (equip), ja: 装着}
  word.no_attack: {en: can't attack, ja: 攻撃できない}
  word.no_damage: {en: takes no damage, ja: ダメージを受けない}
  word.no_battle_damage: {en: takes no battle damage, ja: 戦闘ダメージを受けない}
  word.no_effect_damage: {en: takes no effect damage, ja: 効果ダメージを受けない}
  word.next_negated: {en: ignores the next damage, ja: 次のダメージを受けない}
  word.next_reduced: {en: "next damage {number} less", ja: "次のダメージを{number}軽減"}
  word.summons: {en: "summon rights {change}", ja: "召喚権{change}"}
  word.level_cap: {en: "level cap {change}", ja: "レベル上限{change}"}
  word.no_units: {en: can't put units into play, ja: ユニットを場に出せない}
  word.no_special_summon: {en: can't special summon, ja: 特殊召喚できない}
  word.no_events: {en: can't play events, ja: イベントをプレイできない}
  word.turn: {en: this turn, ja: このターン}
  # What is printed on a card
  printed.type: {en: type, ja: 種類}
  printed.faction: {en: faction, ja: 軍}
  printed.level: {en: level, ja: レベル}
  printed.atk: {en: ATK, ja: ATK}
  printed.hp: {en: HP, ja: HP}
  printed.stk: {en: STK, ja: STK}
  printed.legend: {en: Legend, ja: レジェンド}
  word.unit: {en: unit, ja: ユニット}
  word.event: {en: event, ja: イベント}
  word.field: {en: field, ja: フィールド}
  word.ruler: {en: ruler, ja: ルーラー}
  word.arcane: {en: Arcane, ja: 秘術}
  word.bastion: {en: Bastion, ja: 城砦}
  word.ember: {en: Ember, ja: 残り火}
  word.shade: {en: Shade, ja: 影}
  # Reminder text, for the keywords that have no `keyword.` rule
  reminder.legend: {en: "Legend: a deck holds one copy at most, and usually two Legends in all.", ja: "レジェンド:同名は1枚まで、合計は通常2枚まで。"}
  reminder.timing.instant: {en: "Instant: you may use it whenever you have priority.", ja: "即時:優先権があればいつでも使える。"}
