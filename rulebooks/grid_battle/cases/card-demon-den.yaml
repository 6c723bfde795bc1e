title: Den of a Hundred Demons takes 1 off a 妖怪 only
rulebook: grid_battle
position:
  nw: [{card: demon-den, owner: a}]
  a: {hand: [imp, wisp]}
moves:
  - a: {set: imp, square: se}
  - b: pass
  - a: pass
  - a: {set: wisp, square: sw}
expect:
  position:
    se: [imp]
    a: {hand: [wisp]}
  refusal: {rule: cost.colour}
