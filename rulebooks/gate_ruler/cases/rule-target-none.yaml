title: A bolt can't be played with no enemy unit
rulebook: gate_ruler
position:
  a: {hand: [fire_bolt], left: [militia]}
moves:
  - a: {play: fire_bolt}
expect:
  accepted: 0
  refusal: {rule: target.choose}
