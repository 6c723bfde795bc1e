title: Magic cannot name itself
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [剣]}
  b: {life: 10, hand: [魔]}
moves:
  - a: {play: 剣}
  - b: {play: 魔, target: 魔}
expect:
  accepted: 1
  refusal: {rule: target.in_chain}
