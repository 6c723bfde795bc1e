title: Divided damage is one process, with a share for each victim
rulebook: gate_ruler@2022
position:
  a: {hand: [scatter_shot]}
  b: {hand: [small_shield], left: [footman], right: [ogre]}
moves:
  - a: {play: scatter_shot, target: [footman, ogre, ogre]}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {gate: [{card: scatter_shot, shares: [1, 2]}]}
