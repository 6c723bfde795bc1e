title: 反撃 gained in the damage step strikes back, but not in 2022
rulebook: gate_ruler
position:
  step: declare
  a: {left: [footman]}
  b: {defence: [ogre], hand: [riposte]}
moves:
  - a: {attack: footman, target: b.defence}
  - a: pass
  - b: pass
  - a: pass
  - b: {play: riposte, target: ogre}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {graveyard: [footman]}, b: {defence: [{card: ogre, damage: 3}]}}
  cites: [keyword.retaliate]
expect_under:
  "2022":
    position: {gate: 0, a: {left: [{card: footman, damage: 0}]}, b: {defence: [{card: ogre, damage: 3}]}}
