title: Changing the main card in response does not shake off a spell, but the old main card takes the blow
rulebook: grid_battle
position:
  centre: [{card: kohagi-novice, owner: b}]
  a: {hand: [last-rites, wisp, coin-purse]}
  b: {hand: [kohagi-master, coin-purse, village-guard]}
moves:
  - a: {set: last-rites, target: centre}
  - b: {set: kohagi-master, square: centre}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    centre: [{card: kohagi-master, power: 3}]
    b: {discards: [coin-purse, village-guard, kohagi-novice]}
