title: An Exceed used earlier leaves no 再誕
rulebook: fairy_tale
cards:
  - {name: 試験の雷, type: action, quick: true, effect: [{do: damage_player, amount: 8}]}
  - {name: 試験の奥義, type: exceed, world: fableune, effect: [{do: damage_player, amount: 5}]}
position:
  a: {hand: [試験の雷]}
  b: {life: 3, exceeds: [物語は終わらない, 試験の奥義]}
moves:
  - a: {play: 試験の雷}
  - a: pass
  - b: {liberate: 試験の奥義}
  - b: pass
  - a: pass
expect:
  refusal: null
  position: {a: {life: 35}, b: {life: -5, liberations: 0}}
  winner: a
  cites: [lose.life]
