title: An ordinary card can't be played over a waiting ability
rulebook: fairy_tale
cards:
  - {name: 試験の祈り, type: action, effect: [{do: gain, amount: 3}]}
  - {name: 試験の泉, type: relic, abilities: [{activate: {}, effect: [{do: gain, amount: 1}]}]}
position:
  a: {hand: [試験の祈り], field: [試験の泉]}
moves:
  - a: {activate: 試験の泉}
  - a: {play: 試験の祈り}
expect:
  accepted: 1
  refusal: {rule: play.timing}
