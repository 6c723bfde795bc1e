title: A veiled unit that is returned and played again deals damage
rulebook: fairy_tale
cards:
  - {name: 試験の送還, type: action, quick: true, target: {in: field, whose: both, type: unit}, effect: [{do: move, cards: target, to: hand}]}
  - {name: 試験の火吹き, type: unit, power: 1, toughness: 1, abilities: [{when: enter, effect: [{do: damage_player, amount: 3}]}]}
position:
  a: {field: [試験の火吹き], hand: [妖精の帳, 試験の送還], factors: [妖精の帳, 妖精の帳], deck: [森に迎えられた姫、スノウ]}
moves:
  - a: {play: 妖精の帳, target: 試験の火吹き}
  - a: pass
  - b: pass
  - a: {play: 試験の送還, target: 試験の火吹き}
  - a: pass
  - b: pass
  - a: {play: 試験の火吹き}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {b: {life: 37}}
