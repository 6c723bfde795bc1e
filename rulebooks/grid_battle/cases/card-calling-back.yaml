title: Calling Back returns a character
rulebook: grid_battle
position:
  a: {hand: [calling-back, wisp], discards: [imp]}
moves:
  - a: {set: calling-back, target: imp}
  - b: pass
  - a: pass
expect:
  position:
    a: {hand: [imp]}
