title: A trapped seal offers no choice
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [封]}
  b: {life: 10, hand: [罠, 銃]}
moves:
  - a: {play: 封}
  - b: {play: 罠, target: 封}
  - a: pass
  - b: pass
expect:
  position:
    a: {life: 7, hand: []}
    b: {life: 10, hand: [銃]}
    deck: [罠, 封]
    removed: []
    chain: []
  waiting: [a]
  cites: [effect.change]
