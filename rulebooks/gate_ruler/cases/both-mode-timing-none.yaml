title: With no mode in time, the card can't be played
rulebook: gate_ruler
position:
  step: end
  a: {hand: [two_ways]}
moves:
  - a: {play: two_ways, mode: "1"}
expect:
  refusal: {rule: play.mode_timing}
  position: {gate: 0, a: {hand: [two_ways]}}
