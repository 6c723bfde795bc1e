title: Scatter Shot draws, and splits its damage two and one
rulebook: gate_ruler@2022
position:
  a: {hand: [scatter_shot]}
  b: {left: [militia], right: [ogre]}
moves:
  - a: {play: scatter_shot, target: [militia, militia, ogre]}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {hand: 1}, b: {graveyard: [militia], right: [{card: ogre, damage: 1}]}}
