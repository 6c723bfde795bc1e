title: An ordinary card can't be played in the opponent's turn
rulebook: fairy_tale
cards:
  - {name: 試験の祈り, type: action, effect: [{do: gain, amount: 3}]}
position:
  b: {hand: [試験の祈り]}
moves:
  - a: pass
  - b: {play: 試験の祈り}
expect:
  accepted: 1
  refusal: {rule: play.timing}
