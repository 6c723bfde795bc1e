title: Magic that opens a chain leaves a later attack alone
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [魔]}
  b: {life: 10, hand: [銃]}
moves:
  - a: {play: 魔}
  - b: {play: 銃}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 5}, b: {life: 10}, deck: [銃, 魔]}
  cites: [target.none_fits, effect.damage]
