title: The sword costs the opponent one life
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [剣]}
  b: {life: 10, hand: []}
  deck: [実]
moves:
  - a: {play: 剣}
  - b: pass
  - a: pass
expect:
  position:
    a: {life: 10, hand: []}
    b: {life: 9, hand: []}
    deck: [実, 剣]
    chain: []
  waiting: [a]
  cites: [effect.damage, chain.to_deck]
