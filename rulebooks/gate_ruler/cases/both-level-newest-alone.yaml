title: A newcomer that alone breaks the cap can be given up
rulebook: gate_ruler
cards:
  - {name: 巨神, id: titan, type: unit, level: 5, hp: 9}
position:
  a: {ruler: [union], left: [footman], hand: [titan]}
moves:
  - a: {play: titan}
  - a: pass
  - b: pass
  - a: {choose: titan}
expect:
  position: {a: {left: [footman], graveyard: [titan]}}
  cites: [level.over]
