title: Treasure on an empty deck picks up the card that resolved before it
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [宝]}
  b: {life: 10, hand: [剣]}
moves:
  - a: {play: 宝}
  - b: {play: 剣}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 9, hand: [剣]}, b: {life: 10, hand: []}, deck: [宝]}
  cites: [chain.to_deck, effect.draw, draw.empty_deck]
