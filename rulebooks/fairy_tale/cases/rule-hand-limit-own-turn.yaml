title: Seven cards stay, and so do the opponent's eight
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
  - {name: 試験の将, type: unit, colours: [red], factors: 3, cost: 1, power: 3, toughness: 3}
position:
  step: end
  a: {hand: [森に迎えられた姫、スノウ, 森に迎えられた姫、スノウ, 森に迎えられた姫、スノウ, 妖精の帳, 妖精の帳, 妖精の帳, 試験の兵]}
  b: {hand: [森に迎えられた姫、スノウ, 森に迎えられた姫、スノウ, 森に迎えられた姫、スノウ, 妖精の帳, 妖精の帳, 妖精の帳, 試験の兵, 試験の兵], deck: [試験の将, 試験の将]}
expect:
  position: {turn: b, step: draw, a: {hand: 7}, b: {hand: 8}}
