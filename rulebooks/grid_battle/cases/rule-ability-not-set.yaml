title: A card in play cannot be set
rulebook: grid_battle
cards:
  - {name: Angler, type: character, colour: white, toughness: 2, abilities: [{play: {}, effect: [{do: draw}]}]}
position:
  nw: [{card: Angler, owner: a}]
moves:
  - a: {set: Angler, square: se}
expect:
  accepted: 0
  refusal: {rule: set.from_hand}
