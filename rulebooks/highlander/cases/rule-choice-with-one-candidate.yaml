title: A single candidate is still put to the player, and the chain waits
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [剣]}
  b: {life: 10, hand: [蘇]}
  removed: [銃]
moves:
  - a: {play: 剣}
  - b: {play: 蘇}
  - a: pass
  - b: pass
expect:
  position: {b: {life: 10, hand: []}, removed: [銃], chain: [剣, 蘇]}
  waiting: [b]
  cites: [choice.at_resolution]
