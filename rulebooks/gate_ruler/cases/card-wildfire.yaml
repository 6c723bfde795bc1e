title: Wildfire burns every enemy unit and no ally
rulebook: gate_ruler
position:
  a: {hand: [wildfire], left: [militia]}
  b: {left: [militia], defence: [ogre]}
moves:
  - a: {play: wildfire}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position:
    a: {left: [{card: militia, damage: 0}]}
    b: {graveyard: [militia], defence: [{card: ogre, damage: 2}]}
