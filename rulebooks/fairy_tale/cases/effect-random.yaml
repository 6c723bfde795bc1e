title: Two of the opponent's three units are destroyed at random
rulebook: fairy_tale
cards:
  - {name: 案山子, type: unit, power: 1, toughness: 1}
  - name: 気まぐれな嵐
    type: action
    effect: [{do: destroy, cards: {in: field, whose: opponent}, random: 2}]
position:
  a: {hand: [気まぐれな嵐]}
  b: {field: [案山子, 案山子, 案山子]}
moves:
  - a: {play: 気まぐれな嵐}
  - a: pass
  - b: pass
expect:
  cites: [effect.random]
  position: {b: {field: [案山子], graveyard: [案山子, 案山子]}}
