title: The Union can't play an event from the hand even when told to
rulebook: gate_ruler
position:
  a: {ruler: [union], set: [improvise], hand: [dragon_scout, ogre]}
moves:
  - a: {play: improvise}
  - a: pass
  - b: pass
  - a: {choose: dragon_scout}
expect:
  position: {gate: 0, a: {hand: [dragon_scout, ogre]}}
  cites: [play.forbidden]
