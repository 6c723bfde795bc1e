title: A player can't discard below seven
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
position:
  step: end
  a: {hand: [森に迎えられた姫、スノウ, 森に迎えられた姫、スノウ, 森に迎えられた姫、スノウ, 妖精の帳, 妖精の帳, 妖精の帳, 試験の兵, 試験の兵]}
moves:
  - a: {choose: [森に迎えられた姫、スノウ, 妖精の帳]}
expect:
  accepted: 0
  refusal: {rule: turn.hand_limit}
