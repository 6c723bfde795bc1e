title: A World's ability works from outside the field
rulebook: fairy_tale
cards:
  - {name: 試験の国, type: world, world: fableune, abilities: [{activate: {cost: 1}, effect: [{do: gain, amount: 2}]}]}
position:
  a: {world: [試験の国], factors: [妖精の帳]}
moves:
  - a: {activate: 試験の国}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {life: 42, field: 0, factors: [{card: 妖精の帳, asleep: true}]}}
  cites: [ability.activate]
