title: An ability costs resources and exhausting
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Acorn, type: character, colour: green, toughness: 2}
  - {name: Miner, type: character, colour: white, toughness: 2, abilities: [{play: {cost: {any: 1}, exhaust: true}, effect: [{do: draw}]}]}
position:
  nw: [{card: Miner, owner: a}]
  a: {hand: [Acorn], deck: [Pebble]}
moves:
  - a: {play: nw}
  - b: pass
  - a: pass
expect:
  position: {nw: [{card: Miner, exhausted: true}], a: {hand: [Pebble], discards: [Acorn]}}
  cites: [ability.play, ability.cost]
