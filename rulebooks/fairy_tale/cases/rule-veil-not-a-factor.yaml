title: A Factor is no entity
rulebook: fairy_tale
cards:
  - {name: 試験の砲, type: relic, abilities: [{activate: {cost: 1}, effect: [{do: damage_player, amount: 3}]}]}
position:
  a: {field: [試験の砲], factors: [森に迎えられた姫、スノウ]}
  b: {factors: [妖精の帳, 妖精の帳], hand: [妖精の帳], deck: [森に迎えられた姫、スノウ]}
moves:
  - a: pass
  - b: {play: 妖精の帳, target: 森に迎えられた姫、スノウ@a.factors}
expect:
  accepted: 1
  refusal: {rule: target.choose}
