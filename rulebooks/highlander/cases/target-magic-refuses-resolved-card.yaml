title: Magic cannot reach a card that has left the chain
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [剣, 槍]}
  b: {life: 10, hand: [魔]}
moves:
  - a: {play: 剣}
  - b: pass
  - a: pass
  - a: {play: 槍}
  - b: {play: 魔, target: 剣}
expect:
  accepted: 4
  refusal: {rule: target.in_chain}
