title: A colourless Factor enters active, in the second build phase too
rulebook: fairy_tale
cards:
  - {name: 試験の石, type: relic}
position:
  step: second_build
  a: {hand: [試験の石]}
moves:
  - a: {factor: 試験の石}
expect:
  refusal: null
  position: {a: {factors: [{card: 試験の石, asleep: false}]}}
