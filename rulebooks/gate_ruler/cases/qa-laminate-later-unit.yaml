title: Dimension Laminate doesn't protect a later unit, but did in 2022
rulebook: gate_ruler
position:
  a: {left: [footman], hand: [laminate, ogre]}
  b: {hand: [wildfire]}
moves:
  - a: {play: laminate}
  - a: pass
  - b: pass
  - a: {play: ogre}
  - a: pass
  - b: pass
  - a: pass
  - b: {play: wildfire}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
expect:
  position: {a: {left: [{card: footman, damage: 0}], right: [{card: ogre, damage: 2}]}}
  cites: [lasting.scope]
expect_under:
  "2022":
    position: {gate: 0, a: {left: [{card: footman, damage: 0}], right: [{card: ogre, damage: 0}]}}
