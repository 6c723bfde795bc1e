title: Trapped magic costs its player three and negates nothing
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [銃, 罠]}
  b: {life: 10, hand: [魔]}
moves:
  - a: {play: 銃}
  - b: {play: 魔, target: 銃}
  - a: {play: 罠, target: 魔}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 10}, b: {life: 2}, deck: [罠, 魔, 銃]}
  cites: [effect.change, effect.damage]
