title: With no heal to answer, the decoy is played for nothing
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [剣]}
  b: {life: 10, hand: [囮]}
moves:
  - a: {play: 剣}
  - b: {play: 囮}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 10}, b: {life: 9}, deck: [囮, 剣]}
  cites: [target.none_fits]
