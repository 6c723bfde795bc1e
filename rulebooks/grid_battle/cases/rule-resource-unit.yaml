title: A unit makes resources without exhausting
rulebook: grid_battle
cards:
  - {name: Mule, type: character, colour: white, toughness: 2, cost: {any: 2}}
  - {name: Windmill, type: building, colour: white, toughness: 2, abilities: [{gives: {makes: 2}}]}
position:
  se: [{card: Windmill, owner: a}]
  a: {hand: [Mule]}
moves:
  - a: {set: Mule, square: nw, pay: [Windmill]}
  - b: pass
  - a: pass
expect:
  position: {nw: [Mule], se: [{card: Windmill, made: true, exhausted: false}]}
  cites: [effect.resource]
