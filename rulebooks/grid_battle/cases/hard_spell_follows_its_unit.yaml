title: A spell follows the unit it named, not the unit that takes over its square
rulebook: grid_battle
cards:
  - name: 入れ替わりの風
    id: swapping-gust
    type: spell
    colour: green
    speed: 4
    effect:
      - {do: shift, cards: {in: board, square: centre}}
      - {do: shift, cards: {in: board, square: west}}
position:
  centre: [{card: errand-runner, owner: b}]
  west: [{card: apprentice, owner: b}]
  a: {hand: [last-rites, wisp, coin-purse]}
  b: {hand: [swapping-gust], equipment: [{card: feather-sandals, square: centre}]}
moves:
  - a: {set: last-rites, target: centre}
  - b: {set: swapping-gust}
  - a: pass
  - b: pass
  - b: {place: east}
  - b: {place: centre}
expect:
  refusal: null
  position:
    centre: [{card: apprentice, speed: 1}]
    east: []
    b: {equipment: [], discards: [swapping-gust, errand-runner, feather-sandals]}
