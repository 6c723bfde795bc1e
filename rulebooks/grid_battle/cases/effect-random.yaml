title: The opponent discards two cards at random
rulebook: grid_battle
cards:
  - {name: 石垣, type: building, colour: white, toughness: 9}
  - name: 突風の悪戯
    type: spell
    colour: blue
    effect: [{do: move, cards: {in: hand, whose: opponent}, random: 2, to: discards}]
position:
  a: {hand: [突風の悪戯]}
  b: {hand: [石垣, 石垣, 石垣]}
moves:
  - a: {set: 突風の悪戯}
  - b: pass
  - a: pass
expect:
  cites: [effect.random]
  position: {b: {hand: [石垣], discards: [石垣, 石垣]}}
