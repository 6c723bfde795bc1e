title: Immunity to effect damage stops a bolt
rulebook: gate_ruler
position:
  a: {hand: [fire_bolt]}
  b: {left: [militia], hand: [laminate]}
moves:
  - a: {play: fire_bolt, target: militia}
  - a: pass
  - b: {play: laminate}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
expect:
  position: {gate: 0, b: {left: [{card: militia, damage: 0}]}}
  cites: [damage.immune]
