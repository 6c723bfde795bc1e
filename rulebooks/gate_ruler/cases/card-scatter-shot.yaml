title: Scatter Shot draws, and splits its damage two and one
rulebook: gate_ruler@2023-01-27
position:
  a: {hand: [scatter_shot]}
  b: {left: [militia], right: [ogre]}
moves:
  - a: {play: scatter_shot}
  - a: pass
  - b: pass
  - a: {use: [militia, militia, ogre]}
expect:
  position: {a: {hand: 1}, b: {graveyard: [militia], right: [{card: ogre, damage: 1}]}}
