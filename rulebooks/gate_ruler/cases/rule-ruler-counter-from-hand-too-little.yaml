title: One point of damage opens no CNT in the hand
rulebook: gate_ruler
cards:
  - {name: 手品師, type: ruler, rules: {life: 14, hand: 2, counter_from_hand: 2}}
position:
  step: dealt
  a: {left: [{card: militia, attacking: true}]}
  b: {ruler: [{card: 手品師, attacked: true}], hand: [fire_bolt]}
moves:
  - pass until the gate is empty
expect:
  refusal: null
  position: {step: attack_start, b: {damage: 1, hand: [fire_bolt]}}
