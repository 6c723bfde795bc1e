title: A summon that uses no right leaves both rights
rulebook: gate_ruler
position:
  a: {hand: [improvise, ogre, militia], summons: 2}
moves:
  - a: {play: improvise}
  - a: pass
  - b: pass
  - a: {choose: ogre}
  - a: {use: [], zone: left}
expect:
  position: {a: {left: [ogre], summons: 2}}
  cites: [summon.free]
