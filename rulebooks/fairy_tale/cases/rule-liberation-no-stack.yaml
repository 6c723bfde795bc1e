title: A Liberation acts at once over a waiting card, in the opponent's turn too
rulebook: fairy_tale
cards:
  - {name: 試験の雷, type: action, quick: true, effect: [{do: damage_player, amount: 8}]}
  - {name: 試験の奥義, type: exceed, world: fableune, effect: [{do: damage_player, amount: 5}]}
position:
  a: {hand: [試験の雷]}
  b: {exceeds: [試験の奥義, 物語は終わらない]}
moves:
  - a: {play: 試験の雷}
  - a: pass
  - b: {liberate: 試験の奥義}
expect:
  refusal: null
  position: {stack: [試験の雷], a: {life: 35}, b: {life: 40, liberated: [試験の奥義], exceeds: [物語は終わらない]}}
  waiting: [b]
  cites: [liberation.use]
