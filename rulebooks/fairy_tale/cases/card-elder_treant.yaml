title: Storytelling Oak does what its text says
rulebook: fairy_tale
position:
  step: end
  a: {field: [elder_treant], hand: [snow, snow], deck: [snow]}
moves:
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {hand: 3, deck: 0}
