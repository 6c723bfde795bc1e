title: A countered unit never arrives, and its cost stays paid
rulebook: grid_battle
cards:
  - {name: Ingot, type: character, colour: white, toughness: 2, resource: 3}
  - {name: Mule, type: character, colour: white, toughness: 2, cost: {any: 2}}
  - {name: Veto, type: spell, colour: blue, wit: 5, target: {in: chain, whose: both}, effect: [{do: counter, cards: target}]}
position:
  a: {hand: [Mule, Ingot]}
  b: {hand: [Veto]}
moves:
  - a: {set: Mule, square: nw, pay: [Ingot]}
  - b: {set: Veto, target: Mule@chain}
  - a: pass
  - b: pass
expect:
  position: {nw: [], chain: 0, a: {discards: [Ingot, Mule]}}
  cites: [effect.counter]
