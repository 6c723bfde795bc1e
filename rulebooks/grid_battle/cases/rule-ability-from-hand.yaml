title: An ability cannot be played from the hand
rulebook: grid_battle
cards:
  - {name: Angler, type: character, colour: white, toughness: 2, abilities: [{play: {}, effect: [{do: draw}]}]}
position:
  a: {hand: [Angler]}
moves:
  - a: {play: Angler}
expect:
  accepted: 0
  refusal: {rule: ability.play}
