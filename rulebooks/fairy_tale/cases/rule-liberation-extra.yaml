title: An extra Liberation allows 再誕 after another Exceed
rulebook: fairy_tale
cards:
  - {name: 試験の雷, type: action, quick: true, effect: [{do: damage_player, amount: 8}]}
  - {name: 試験の機会, type: action, effect: [{do: liberation}]}
  - {name: 試験の奥義, type: exceed, world: fableune, effect: [{do: damage_player, amount: 5}]}
position:
  a: {life: 3, exceeds: [試験の奥義, 物語は終わらない], hand: [試験の機会], deck: [妖精の帳]}
  b: {hand: [試験の雷]}
moves:
  - a: {liberate: 試験の奥義}
  - a: {play: 試験の機会}
  - a: pass
  - b: pass
  - a: pass
  - b: {play: 試験の雷}
  - b: pass
  - a: pass
  - a: {liberate: 物語は終わらない}
  - a: {draw: 0}
expect:
  refusal: null
  position: {a: {life: 10, liberations: 0}}
  winner: null
  cites: [liberation.once]
