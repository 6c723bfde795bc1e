title: Apprentice Mage draws as it enters
rulebook: grid_battle
position:
  a: {hand: [apprentice, unravel], deck: [imp, wisp]}
moves:
  - a: {set: apprentice, square: nw}
  - b: pass
  - a: pass
expect:
  position:
    a: {hand: [imp]}
