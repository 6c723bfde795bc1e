title: The Veil stops an attacker, draws a card and goes to the graveyard
rulebook: fairy_tale
cards:
  - {name: 試験の巨人, type: unit, power: 5, toughness: 5}
position:
  step: attack
  a: {field: [試験の巨人]}
  b: {factors: [妖精の帳, 妖精の帳], hand: [妖精の帳], deck: [森に迎えられた姫、スノウ]}
moves:
  - a: {attack: [試験の巨人]}
  - a: pass
  - b: {play: 妖精の帳, target: 試験の巨人}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {step: second_build, b: {life: 40, hand: [森に迎えられた姫、スノウ], graveyard: [妖精の帳], factors: [{card: 妖精の帳, asleep: false}, {card: 妖精の帳, asleep: false}]}}
  cites: [play.quick, damage.prevented, stack.action]
