title: A sleeping relic wakes at the start of its player's turn
rulebook: fairy_tale
cards: [{name: 試験の置物, type: relic}]
position:
  step: start
  a: {field: [{card: 試験の置物, asleep: true}]}
expect:
  position: {a: {field: [{card: 試験の置物, asleep: false}]}}
  cites: [turn.wake_others]
