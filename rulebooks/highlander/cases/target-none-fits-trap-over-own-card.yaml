title: The trap needs no target when only its player's cards are in the chain
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [実, 罠]}
  b: {life: 10, hand: []}
moves:
  - a: {play: 実}
  - b: pass
  - a: {play: 罠}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 11}, b: {life: 10}, deck: [罠, 実]}
  cites: [target.none_fits]
