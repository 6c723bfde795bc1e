title: Ten abilities in a turn stay within a loop bound of ten
rulebook: fairy_tale
cards:
  - {name: 試験の永久機関, type: relic, abilities: [{activate: {}, at_will: true, effect: [{do: gain, amount: 1}]}]}
options: {loop_bound: 10}
position:
  a: {field: [試験の永久機関]}
moves:
  - a: {activate: 試験の永久機関}
  - a: {activate: 試験の永久機関}
  - a: {activate: 試験の永久機関}
  - a: {activate: 試験の永久機関}
  - a: {activate: 試験の永久機関}
  - a: {activate: 試験の永久機関}
  - a: {activate: 試験の永久機関}
  - a: {activate: 試験の永久機関}
  - a: {activate: 試験の永久機関}
  - a: {activate: 試験の永久機関}
expect:
  refusal: null
  position: {stack: 10}
  waiting: [a]
  cites: [loop.bound]
