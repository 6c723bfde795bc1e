title: One point of damage uses up both shields, where in 2022 one was left
rulebook: gate_ruler
position:
  a: {hand: [embers, fire_bolt]}
  b:
    left:
      - card: ogre
        lasting: [[next_reduced, 2, small_shield, turn], [next_reduced, 2, small_shield, turn]]
moves:
  - a: {play: embers, target: ogre}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {play: fire_bolt, target: ogre}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {b: {left: [{card: ogre, damage: 3}]}}
  cites: [damage.reduce]
expect_under:
  "2022":
    position: {b: {left: [{card: ogre, damage: 1}]}}
    cites: [damage.reduce]
