title: Life isn't checked in the middle of an effect
rulebook: fairy_tale
cards:
  - {name: 試験の綱渡り, type: action, effect: [{do: lose, amount: 5}, {do: gain, amount: 6}]}
position:
  a: {life: 5, liberations: 0, hand: [試験の綱渡り]}
moves:
  - a: {play: 試験の綱渡り}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {life: 6}}
  winner: null
