title: A spell deals 2 damage for each of its player's units
rulebook: grid_battle
cards:
  - {name: 石垣, type: building, colour: white, toughness: 9}
  - name: 総がかり
    type: spell
    colour: red
    target: {in: board, whose: opponent}
    effect: [{do: damage, cards: target, amount: 2, for_each: board}]
position:
  nw: [{card: 石垣, owner: a}]
  north: [{card: 石垣, owner: a}]
  se: [{card: 石垣, owner: b}]
  a: {hand: [総がかり]}
moves:
  - a: {set: 総がかり, target: "@se"}
  - b: pass
  - a: pass
expect:
  position: {se: [{card: 石垣, owner: b, damage: 4}]}
