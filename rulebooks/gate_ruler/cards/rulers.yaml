# The rulers' figures are the publisher's, but for those that docs/games/gate_ruler.md lists as ours.

- id: apprentice
  name: A-1 アプレンティス
  english: Apprentice
  text:
    en: Life 12. No hand or costs. Drive 2 each turn. Deck levels total 50 at most.
    ja: ライフ12。手札もコストもない。毎ターン2枚ドライブ。デッキの合計レベルは50まで。
  type: ruler
  atk: 4
  stk: 3
  origin: published
  numbers: [A-1]
  rules: {life: 12, drives: 2, deck_levels: 50}

- id: knight
  name: K-11 ナイト
  english: Knight
  text:
    en: Life 11. Hand 4, energy 3. Each turn ready 2 and draw 2 (1 on turn 1). 2 summons.
    ja: ライフ11。手札4、エナジー3。毎ターン2アクト、2ドロー(1ターン目は1)。召喚権2。
  type: ruler
  atk: 3
  stk: 3
  origin: published
  numbers: [K-11]
  rules: {life: 11, hand: 4, energy: 3, readies: 2, draws: 2, first_draws: 1, summons: 2}

- id: wizard
  name: W-23 ウィザード
  english: Wizard
  text:
    en: >-
      Life 10. Hand 2, energy 3. Each turn ready 2 and draw 2 (1 on turn 1). 2 summons. On the
      opponent's turn it may rest as 1 energy. It readies as your turn ends.
    ja: ライフ10。手札2、エナジー3。毎ターン2アクト、2ドロー(1ターン目は1)。召喚権2。相手のターンにはレストしてエナジー1の代わりにできる。君のターン終了時にアクトする。
  type: ruler
  atk: 2
  stk: 2
  origin: published
  numbers: [W-23]
  rules:
    {life: 10, hand: 2, energy: 3, readies: 2, draws: 2, first_draws: 1, summons: 2,
     rests_as_energy: true, readies_at_turn_end: true}

- id: overlord
  name: O-15 オーバーロード
  english: Overlord
  text:
    en: >-
      Life 11. Hand 3, energy 3. Each turn ready 3 and draw 2 (1 on turn 1). 2 summons, 2 set zones.
      Every card costs 1. Energy readies only as your turn starts. No events on the opponent's turn,
      but CNT works. Deck levels total 60 at most.
    ja: ライフ11。手札3、エナジー3。毎ターン3アクト、2ドロー(1ターン目は1)。召喚権2、セットゾーン2。コストはどのカードも1。エナジーのアクトはターン開始時のみ。相手のターンはイベント不可(CNTは可)。デッキの合計レベルは60まで。
  type: ruler
  atk: 4
  stk: 3
  origin: published
  numbers: [O-15]
  rules:
    {life: 11, hand: 3, energy: 3, readies: 3, draws: 2, first_draws: 1, summons: 2, set_zones: 2,
     cost: 1, energy_only_at_start: true, events_on_own_turn: true, deck_levels: 60}

- id: union
  name: U-21 ユニオン
  english: Union
  text:
    en: >-
      Life 11. Hand 2, draw 2, 2 summons, no costs. Levels total 4 in play and 50 in the deck at most.
      Events only from the set zone; set 2 a turn.
    ja: ライフ11。手札2、2ドロー、召喚権2、コストなし。合計レベルは場で4、デッキで50まで。イベントはセットからのみ、セットは各ターン2枚。
  type: ruler
  atk: 3
  stk: 3
  numbers: [U-21]
  rules: {life: 11, hand: 2, draws: 2, summons: 2, sets: 2, events_from_set: true, level_cap: 4, deck_levels: 50}
