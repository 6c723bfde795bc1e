title: An event set this turn can't be played yet
rulebook: gate_ruler
position:
  a: {hand: [dragon_scout]}
moves:
  - a: {set: dragon_scout}
  - a: {play: dragon_scout}
expect:
  accepted: 1
  refusal: {rule: set.wait}
