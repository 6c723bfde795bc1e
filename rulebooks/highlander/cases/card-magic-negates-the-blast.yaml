title: Magic on the blast lets the mirror work after all
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [斧, 爆]}
  b: {life: 10, hand: [鏡, 魔]}
moves:
  - a: {play: 斧}
  - b: {play: 鏡, target: 斧}
  - a: {play: 爆, target: 鏡}
  - b: {play: 魔, target: 爆}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 6}, b: {life: 10}, deck: [魔, 爆, 鏡, 斧]}
  cites: [effect.negate, effect.reduce]
