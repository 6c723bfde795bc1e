title: Gravekeeper's Shade removes a discard
rulebook: grid_battle
position:
  nw: [{card: grave-keeper, owner: a}]
  b: {discards: [market, archive]}
moves:
  - a: {play: grave-keeper, ability: 1, target: archive}
  - b: pass
  - a: pass
expect:
  position:
    nw: [{card: grave-keeper, exhausted: true}]
    b: {discards: [market], removed: [archive]}
