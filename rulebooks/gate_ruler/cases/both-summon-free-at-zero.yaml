title: A summon that uses no right can be made with none left
rulebook: gate_ruler
position:
  a: {hand: [improvise, ogre, militia], summons: 0}
moves:
  - a: {play: improvise}
  - a: pass
  - b: pass
  - a: {choose: ogre}
  - a: {use: [], zone: left}
expect:
  position: {a: {left: [ogre], summons: 0}}
  cites: [summon.free]
