title: A token returned to the hand vanishes
rulebook: fairy_tale
cards:
  - {name: 試験の送還, type: action, quick: true, target: {in: field, whose: both, type: unit}, effect: [{do: move, cards: target, to: hand}]}
position:
  a: {hand: [試験の送還]}
  b: {field: [小人]}
moves:
  - a: {play: 試験の送還, target: 小人}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {b: {field: 0, hand: 0, graveyard: 0}}
  cites: [token.vanish]
