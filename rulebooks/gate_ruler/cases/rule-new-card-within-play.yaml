title: A unit that falls back is the same card, so the bolt still hits it
rulebook: gate_ruler
position:
  a: {hand: [fire_bolt]}
  b: {hand: [fall_back], left: [ogre]}
moves:
  - a: {play: fire_bolt, target: ogre}
  - a: pass
  - b: {play: fall_back, target: ogre}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
expect:
  position: {b: {left: [], defence: [{card: ogre, damage: 3}]}}
  cites: [zone.new_card]
