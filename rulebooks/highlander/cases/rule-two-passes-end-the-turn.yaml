title: With nothing played, two passes hand over the turn and a draw
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [盾]}
  b: {life: 10, hand: []}
  deck: [剣, 槍]
moves:
  - a: pass
  - b: pass
expect:
  position: {turn: b, a: {life: 10, hand: [盾]}, b: {life: 10, hand: [剣]}, deck: [槍]}
  waiting: [b]
  cites: [priority.end_turn, turn.end, turn.main]
