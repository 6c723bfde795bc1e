title: Night Terror exhausts a unit and pins it
rulebook: grid_battle
position:
  turn: b
  nw: [{card: errand-runner, owner: b}]
  a: {hand: [sleep-paralysis, wisp]}
  b: {hand: [imp, imp]}
moves:
  - b: {set: imp, square: se}
  - a: {set: sleep-paralysis, target: nw}
  - b: pass
  - a: pass
  - b: {move: nw, square: north}
expect:
  position:
    nw: [{card: errand-runner, exhausted: true}]
  refusal: {rule: card.restriction}
