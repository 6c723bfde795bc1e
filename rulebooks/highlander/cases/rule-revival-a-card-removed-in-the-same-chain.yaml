title: Revival can take what the seal removed a moment earlier
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [蘇, 封]}
  b: {life: 10, hand: [銃]}
moves:
  - a: {play: 蘇}
  - b: pass
  - a: {play: 封}
  - b: pass
  - a: pass
  - a: {choose: [銃]}
  - a: {choose: [銃]}
expect:
  position:
    a: {life: 10, hand: [銃]}
    b: {life: 10, hand: []}
    deck: [封, 蘇]
    removed: []
    chain: []
  cites: [effect.remove, effect.revive]
