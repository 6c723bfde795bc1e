title: Foxfire Volley deals 2
rulebook: grid_battle
position:
  se: [{card: market, owner: b}]
  a: {hand: [foxfire, imp]}
moves:
  - a: {set: foxfire, target: se}
  - b: pass
  - a: pass
expect:
  position:
    se: [{card: market, damage: 2}]
