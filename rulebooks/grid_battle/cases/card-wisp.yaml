title: Lost Wisp takes two cards of the deck with it
rulebook: grid_battle
position:
  nw: [{card: village-guard, owner: a}]
  north: [{card: wisp, owner: b}]
  a: {deck: [market, archive, orrery]}
moves:
  - a: {attack: nw, target: north}
  - b: pass
  - a: pass
expect:
  position:
    a: {deck: [orrery], removed: [market, archive]}
