title: An Overlord's CNT works on the opponent's turn
rulebook: gate_ruler
position:
  step: dealt
  a: {left: [{card: militia, attacking: true}]}
  b: {ruler: [{card: overlord, attacked: true}], deck: [fire_bolt, militia]}
moves:
  - pass until the gate is empty
  - b: {use: militia}
  - pass until the gate is empty
expect:
  refusal: null
  position: {a: {graveyard: [militia]}, b: {damage: 0, energy: 3}}
