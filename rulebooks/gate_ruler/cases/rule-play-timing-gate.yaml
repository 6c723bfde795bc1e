title: A unit can't be played while the gate holds something
rulebook: gate_ruler
position:
  a: {hand: [militia, footman]}
moves:
  - a: {play: militia}
  - a: {play: footman}
expect:
  accepted: 1
  refusal: {rule: play.timing}
