title: The non-turn player's silence lets the chain resolve
rulebook: highlander
position: {turn: a, a: {hand: [弓]}, b: {hand: [盾]}}
moves:
  - a: {play: 弓}
  - b: timeout
  - a: pass
expect:
  position: {b: {life: 7, hand: [盾]}}
  waiting: [a]
  cites: [time.silence]
