title: An ordinary card can't be played during the battle
rulebook: fairy_tale
cards:
  - {name: 試験の祈り, type: action, effect: [{do: gain, amount: 3}]}
position:
  step: attack
  a: {hand: [試験の祈り], field: [小人]}
moves:
  - a: {attack: [小人]}
  - a: {play: 試験の祈り}
expect:
  accepted: 1
  refusal: {rule: play.timing}
