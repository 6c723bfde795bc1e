title: A Union draws two and summons four levels for nothing
rulebook: gate_ruler
position:
  step: start
  a: {ruler: [union], deck: [ogre, ogre, militia]}
moves:
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {play: ogre}
  - a: pass
  - b: pass
  - a: {play: ogre}
  - a: pass
  - b: pass
expect:
  position: {a: {hand: 0, left: [ogre], right: [ogre], summons: 0}}
