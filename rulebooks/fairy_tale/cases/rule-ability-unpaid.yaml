title: An ability that costs 1C needs a Factor
rulebook: fairy_tale
cards:
  - {name: 試験の砲, type: relic, abilities: [{activate: {cost: 1}, effect: [{do: damage_player, amount: 3}]}]}
position:
  a: {field: [試験の砲]}
moves:
  - a: {activate: 試験の砲}
expect:
  accepted: 0
  refusal: {rule: cost.pay}
