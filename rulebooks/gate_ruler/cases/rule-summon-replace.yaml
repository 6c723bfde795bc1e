title: A Bomber that is summoned over isn't destroyed, so it stays quiet
rulebook: gate_ruler
position:
  a: {hand: [ogre], left: [bomber]}
moves:
  - a: {play: ogre, zone: left}
  - a: pass
  - b: pass
expect:
  position: {gate: 0, a: {left: [ogre], graveyard: [bomber]}, b: {damage: 0}}
  cites: [summon.replace]
