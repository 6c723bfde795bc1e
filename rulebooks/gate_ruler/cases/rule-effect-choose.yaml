title: Rethink buries the card chosen as it resolves
rulebook: gate_ruler
position:
  a: {hand: [rethink, ogre, lancer], deck: [footman, militia]}
moves:
  - a: {play: rethink}
  - a: pass
  - b: pass
  - a: {choose: ogre}
expect:
  position: {a: {hand: [lancer, footman], deck: [militia, ogre]}}
  cites: [effect.choose, effect.draw]
