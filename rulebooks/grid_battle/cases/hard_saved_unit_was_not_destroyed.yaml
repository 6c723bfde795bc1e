title: A unit saved by its Extend triggers nothing and keeps its Option
rulebook: grid_battle
position:
  centre: [{card: wisp, owner: b}, {card: moss-warden, owner: b}]
  a: {hand: [last-rites, wisp, coin-purse], deck: [imp, imp, imp]}
  b: {equipment: [{card: feather-sandals, square: centre}]}
moves:
  - a: {set: last-rites, target: centre}
  - b: pass
  - a: pass
expect:
  refusal: null
  position:
    centre: [{card: wisp, toughness: 1, speed: 4}]
    a: {deck: 3, removed: []}
    b: {discards: [moss-warden], equipment: [feather-sandals]}
