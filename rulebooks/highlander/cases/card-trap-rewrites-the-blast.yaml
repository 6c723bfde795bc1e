title: A trapped blast costs its player three and the shield holds
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [銃, 爆]}
  b: {life: 10, hand: [盾, 罠]}
moves:
  - a: {play: 銃}
  - b: {play: 盾, target: 銃}
  - a: {play: 爆, target: 盾}
  - b: {play: 罠, target: 爆}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 7}, b: {life: 10}, deck: [罠, 爆, 盾, 銃]}
  cites: [effect.change, effect.negate]
