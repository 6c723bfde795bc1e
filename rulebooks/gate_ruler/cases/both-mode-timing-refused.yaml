title: A mode can't be chosen outside its timing
rulebook: gate_ruler
position:
  a: {hand: [two_ways]}
moves:
  - a: {play: two_ways, mode: "2"}
expect:
  refusal: {rule: play.mode_timing}
  position: {gate: 0, a: {hand: [two_ways]}}
