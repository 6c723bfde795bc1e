title: A lethal Liberation leaves no time to heal
rulebook: fairy_tale
cards:
  - {name: 試験の薬, type: action, quick: true, effect: [{do: gain, amount: 3}]}
  - {name: 試験の奥義, type: exceed, world: fableune, effect: [{do: damage_player, amount: 5}]}
position:
  a: {exceeds: [試験の奥義]}
  b: {life: 5, liberations: 0, hand: [試験の薬]}
moves:
  - a: {liberate: 試験の奥義}
expect:
  refusal: null
  winner: a
