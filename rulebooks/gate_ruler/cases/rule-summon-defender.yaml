title: A defender enters rested
rulebook: gate_ruler
position:
  a: {hand: [ogre]}
moves:
  - a: {play: ogre, zone: defence}
  - a: pass
  - b: pass
expect:
  position: {a: {defence: [{card: ogre, rested: true}]}}
  cites: [summon.defender]
