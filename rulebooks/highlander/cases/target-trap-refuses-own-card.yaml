title: The trap cannot name its player's card
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [剣, 罠]}
  b: {life: 10, hand: []}
moves:
  - a: {play: 剣}
  - b: pass
  - a: {play: 罠, target: 剣}
expect:
  accepted: 2
  refusal: {rule: target.opponents}
