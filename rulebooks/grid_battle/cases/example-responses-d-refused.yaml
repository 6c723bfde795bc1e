title: B answers A on speed, A′ answers B on wit, and D cannot answer A′
rulebook: grid_battle
cards:
  - {name: Card A, type: character, colour: white, toughness: 2, wit: 2, speed: 2, abilities: [{play: {}, effect: [{do: draw}]}]}
  - {name: Card B, type: character, colour: white, toughness: 2, wit: 1, speed: 3, abilities: [{play: {}, effect: [{do: draw}]}]}
  - {name: Card A′, type: character, colour: white, toughness: 2, wit: 2, speed: 2, abilities: [{play: {}, effect: [{do: draw}]}]}
  - {name: Card D, type: character, colour: white, toughness: 2, wit: 1, speed: 2, abilities: [{play: {}, effect: [{do: draw}]}]}
position:
  nw: [{card: Card A, owner: a}]
  ne: [{card: Card B, owner: b}]
  sw: [{card: Card A′, owner: a}]
  se: [{card: Card D, owner: b}]
moves:
  - a: {play: nw}
  - b: {play: ne}
  - a: {play: sw}
  - b: {play: se}
expect:
  accepted: 3
  refusal: {rule: quick.response}
  position: {chain: [Card A, Card B, Card A′]}
