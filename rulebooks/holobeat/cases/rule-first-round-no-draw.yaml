title: The second player also skips the first draw step
rulebook: holobeat
options: {first: a}
moves:
  - a: {side: left}
  - a: pass
  - b: pass
  - a: pass
  - a: pass
expect:
  waiting: [b]
  position: {round: 1, turn: b, step: charge, b: {hand: 6, deck: 38}}
  cites: [summon.order]
