title: An ability on the stack is no source
rulebook: fairy_tale
cards:
  - {name: 試験の砲, type: relic, abilities: [{activate: {cost: 1}, effect: [{do: damage_player, amount: 3}]}]}
position:
  a: {field: [試験の砲], factors: [森に迎えられた姫、スノウ]}
  b: {factors: [妖精の帳, 妖精の帳], hand: [妖精の帳], deck: [森に迎えられた姫、スノウ]}
moves:
  - a: {activate: 試験の砲}
  - a: pass
  - b: {play: 妖精の帳, target: 試験の砲@stack}
expect:
  accepted: 2
  refusal: {rule: target.source}
