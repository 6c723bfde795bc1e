title: A card with no target isn't played by instruction
rulebook: gate_ruler
position:
  a: {hand: [improvise, fire_bolt, ogre]}
moves:
  - a: {play: improvise}
  - a: pass
  - b: pass
  - a: {choose: fire_bolt}
expect:
  position: {gate: 0, a: {hand: [fire_bolt, ogre]}}
  cites: [play.forbidden]
