title: Magic cancels a card that the trap has already rewritten
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [銃, 魔]}
  b: {life: 10, hand: [罠]}
moves:
  - a: {play: 銃}
  - b: pass
  - a: {play: 魔, target: 銃}
  - b: {play: 罠, target: 銃}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 10}, b: {life: 10}, deck: [罠, 魔, 銃]}
  cites: [resolve.negated_and_changed]
