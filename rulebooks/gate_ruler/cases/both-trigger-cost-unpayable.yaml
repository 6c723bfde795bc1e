title: A trigger whose cost can't be paid is spent
rulebook: gate_ruler
position:
  a: {hand: [scholar]}
moves:
  - a: {play: scholar}
  - a: pass
  - b: pass
expect:
  position: {gate: 0, a: {left: [scholar], hand: []}}
  waiting: [a]
  cites: [ability.trigger_cost]
