title: Silence outranks an instruction to play an event
rulebook: gate_ruler
position:
  a: {hand: [improvise, dragon_scout, ogre]}
  b: {hand: [silence]}
moves:
  - a: {play: improvise}
  - a: pass
  - b: {play: silence}
  - b: pass
  - a: pass
  - a: {choose: dragon_scout}
expect:
  position: {gate: 0, a: {hand: [dragon_scout, ogre]}}
  cites: [play.forbidden]
