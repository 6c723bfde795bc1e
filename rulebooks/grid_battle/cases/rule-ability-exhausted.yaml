title: An exhausted unit cannot exhaust as a cost
rulebook: grid_battle
cards:
  - {name: Acorn, type: character, colour: green, toughness: 2}
  - {name: Miner, type: character, colour: white, toughness: 2, abilities: [{play: {cost: {any: 1}, exhaust: true}, effect: [{do: draw}]}]}
position:
  nw: [{card: Miner, owner: a, exhausted: true}]
  a: {hand: [Acorn]}
moves:
  - a: {play: nw}
expect:
  accepted: 0
  refusal: {rule: ability.cost}
