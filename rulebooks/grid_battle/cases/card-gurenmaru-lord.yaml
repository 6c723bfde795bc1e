title: Gurenmaru, Lord of Embers burns neighbours, and wins as one of three Extends
rulebook: grid_battle
position:
  nw: [{card: gurenmaru-lord, owner: a}, {card: gurenmaru-stray, owner: a}, {card: gurenmaru-stray, owner: a}]
  north: [{card: wisp, owner: b}]
  se: [{card: dew-sprite, owner: b}]
  a: {hand: [gurenmaru-lord, imp, imp, imp]}
  b: {max_hand: 0}
moves:
  - a: {set: gurenmaru-lord, square: nw}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
expect:
  position:
    north: []
    se: [dew-sprite]
  winner: a
  cites: [win.card]
