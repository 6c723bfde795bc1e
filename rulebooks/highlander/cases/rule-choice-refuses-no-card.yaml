title: Revival cannot come back empty-handed
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [蘇]}
  b: {life: 10, hand: []}
  removed: [銃]
moves:
  - a: {play: 蘇}
  - b: pass
  - a: pass
  - a: {choose: []}
expect:
  accepted: 3
  refusal: {rule: choice.cards}
