# The four cards that the novel prints: names and figures are its author's, the wording is ours.
# The dwarf is our card for the token that Snow makes.

- id: dwarf
  name: 小人
  english: Dwarf
  text: {en: Token. 警護., ja: トークン。警護。}
  type: unit
  token: true
  colours: [green]
  subtypes: [小人]
  power: 1
  toughness: 1
  abilities: [{gives: {guard: true}}]

- id: snow
  name: 森に迎えられた姫、スノウ
  english: Snow, the Princess the Forest Took In
  origin: published
  text:
    en: >-
      When played, she brings two dwarves, once a turn across all your copies. 随意, on your turn,
      sleep two active dwarves: draw 1, or wake up to two Factors, or gain 4 life.
    ja: >-
      プレイで出ると小人2体を連れてくる(同名合わせて各ターン1回)。随意・自分のターン限定、起きている小人2体を眠らせる:1枚ドロー/ファクターを2枚まで起こす/4点回復のどれか。
  type: unit
  world: fableune
  colours: [green]
  factors: 2
  cost: 2
  legend: true
  character: スノウ
  subtypes: [人間]
  power: 0
  toughness: 4
  abilities:
    - {when: played, once_by_name: true, effect: [{do: token, card: dwarf, count: 2}]}
    - activate: {sleep: {in: field, type: unit, subtype: 小人, count: 2}}
      at_will: true
      own_turn: true
      modes:
        - effect: [{do: draw}]
        - effect: [{do: wake, cards: {in: factors, asleep: true}, choose: {max: 2}}]
        - effect: [{do: gain, amount: 4}]

- id: fairy_veil
  name: 妖精の帳
  english: Fairy Veil
  origin: published
  text:
    en: クイック. A source or entity deals no damage this turn. Draw 1.
    ja: クイック。対象のソースかエンティティは、このターンダメージを与えられない。1枚ドロー。
  type: action
  world: fableune
  colours: [white]
  factors: 2
  cost: 0
  quick: true
  target: {in: sources_and_field, whose: both}
  effect: [{do: modify, cards: target, gives: {deals_no_damage: true}}, {do: draw}]

- id: ignaria_ignition
  name: イグナリア・イグニッション
  english: Ignaria Ignition
  origin: published
  text:
    en: Every イグナリア card in your graveyard becomes an active Factor. Then your red Factors wake.
    ja: 墓地のイグナリア所属カードを全部アクティブのファクターにし、続けて赤のファクターを全部起こす。
  type: exceed
  world: ignaria
  effect:
    - {do: move, cards: {in: graveyard, world: ignaria}, to: active_factor}
    - {do: wake, cards: {in: factors, colour: red}}

- id: story_never_ends
  name: 物語は終わらない
  english: The Story Doesn't End
  origin: published
  text: {en: 再誕. Gain 15 life and draw up to 3., ja: 再誕。15点回復し、0~3枚ドロー。}
  type: exceed
  world: fableune
  rebirth: true
  effect: [{do: gain, amount: 15}, {do: draw, count: 3, up_to: true}]
