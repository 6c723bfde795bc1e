title: The turn player may take the top two cards
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
position:
  step: draw
  a: {deck: [森に迎えられた姫、スノウ, 妖精の帳, 試験の兵]}
moves:
  - a: {draw: 2}
expect:
  refusal: null
  position: {step: build, a: {hand: [森に迎えられた姫、スノウ, 妖精の帳], deck: [試験の兵]}}
  cites: [turn.draw]
