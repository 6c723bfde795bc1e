title: The Veil on a relic stops the damage of its ability
rulebook: fairy_tale
cards:
  - {name: 試験の砲, type: relic, abilities: [{activate: {cost: 1}, effect: [{do: damage_player, amount: 3}]}]}
position:
  a: {field: [試験の砲], factors: [森に迎えられた姫、スノウ]}
  b: {factors: [妖精の帳, 妖精の帳], hand: [妖精の帳], deck: [森に迎えられた姫、スノウ]}
moves:
  - a: {activate: 試験の砲}
  - a: pass
  - b: {play: 妖精の帳, target: 試験の砲@a.field}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {stack: 0, b: {life: 40}}
  cites: [damage.prevented]
