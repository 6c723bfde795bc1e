title: The Veil still draws when its target has left
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
  - {name: 試験の送還, type: action, quick: true, target: {in: field, whose: both, type: unit}, effect: [{do: move, cards: target, to: hand}]}
position:
  a: {factors: [妖精の帳, 妖精の帳], hand: [妖精の帳], deck: [森に迎えられた姫、スノウ]}
  b: {field: [試験の兵], hand: [試験の送還]}
moves:
  - a: {play: 妖精の帳, target: 試験の兵}
  - a: pass
  - b: {play: 試験の送還, target: 試験の兵}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {hand: [森に迎えられた姫、スノウ], graveyard: [妖精の帳]}, b: {hand: [試験の兵]}}
  cites: [target.gone]
