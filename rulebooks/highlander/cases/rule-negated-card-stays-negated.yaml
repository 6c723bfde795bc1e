title: The trap does not wake a gun that was already shielded
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [銃, 盾]}
  b: {life: 10, hand: [罠]}
moves:
  - a: {play: 銃}
  - b: {play: 罠, target: 銃}
  - a: {play: 盾, target: 銃}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 10}, b: {life: 10}, deck: [盾, 罠, 銃]}
  cites: [resolve.negated_and_changed]
