title: Damage divided on play is not divided again when one target leaves
rulebook: gate_ruler
cards:
  - name: 乱射
    id: volley
    type: event
    level: 0
    divide: 4
    target: {in: units, whose: opponent}
    effect: [{do: divided_damage}]
position:
  a: {hand: [volley]}
  b: {hand: [recall], left: [footman], right: [ogre]}
moves:
  - a: {play: volley, target: [footman, footman, footman, ogre]}
  - a: pass
  - b: {play: recall, target: footman}
  - b: pass
  - a: pass
  # In 2022 these resolve the damage process; later they only end the main phase.
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {b: {hand: [footman], right: [{card: ogre, damage: 1}]}}
