title: The Veil wears off with the turn
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
position:
  step: second_build
  a: {factors: [妖精の帳, 妖精の帳], hand: [妖精の帳], deck: [森に迎えられた姫、スノウ]}
  b: {field: [試験の兵], deck: [森に迎えられた姫、スノウ, 森に迎えられた姫、スノウ]}
moves:
  - a: {play: 妖精の帳, target: 試験の兵}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - b: {draw: 1}
  - b: pass
  - a: pass
  - b: {attack: [試験の兵]}
  - b: pass
  - a: pass
  - b: pass
  - a: pass
expect:
  refusal: null
  position: {a: {life: 38}}
