title: An ability may answer a card in the opponent's turn
rulebook: fairy_tale
cards:
  - {name: 試験の雷, type: action, quick: true, effect: [{do: damage_player, amount: 8}]}
  - {name: 試験の泉, type: relic, abilities: [{activate: {}, effect: [{do: gain, amount: 1}]}]}
position:
  a: {hand: [試験の雷]}
  b: {life: 8, liberations: 0, field: [試験の泉]}
moves:
  - a: {play: 試験の雷}
  - a: pass
  - b: {activate: 試験の泉}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {b: {life: 1}}
  winner: null
  cites: [ability.timing]
