title: The Veil stops the damage of a card waiting on the stack
rulebook: fairy_tale
cards:
  - {name: 試験の雷, type: action, quick: true, effect: [{do: damage_player, amount: 8}]}
position:
  a: {hand: [試験の雷]}
  b: {factors: [妖精の帳, 妖精の帳], hand: [妖精の帳], deck: [森に迎えられた姫、スノウ]}
moves:
  - a: {play: 試験の雷}
  - a: pass
  - b: {play: 妖精の帳, target: 試験の雷@stack}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {stack: 0, a: {graveyard: [試験の雷]}, b: {life: 40, hand: [森に迎えられた姫、スノウ]}}
  cites: [damage.prevented]
