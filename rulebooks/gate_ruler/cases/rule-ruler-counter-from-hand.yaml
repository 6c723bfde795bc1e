title: A ruler that takes enough battle damage uses a CNT from the hand
rulebook: gate_ruler
cards:
  - {name: 手品師, type: ruler, rules: {life: 14, hand: 2, counter_from_hand: 2}}
position:
  step: dealt
  a: {left: [{card: footman, attacking: true}]}
  b: {ruler: [{card: 手品師, attacked: true}], hand: [fire_bolt]}
moves:
  - pass until the gate is empty
  - b: {choose: fire_bolt}
  - b: {use: footman}
  - pass until the gate is empty
expect:
  refusal: null
  position: {a: {graveyard: [footman]}, b: {damage: 2, hand: 0, graveyard: [fire_bolt]}}
  cites: [ruler.counter_from_hand]
