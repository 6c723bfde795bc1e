title: An Apprentice drives two and summons them for nothing
rulebook: gate_ruler
position:
  step: start
  a: {ruler: [apprentice], deck: [ogre, flame_dragon, militia]}
moves:
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {play: ogre}
  - a: pass
  - b: pass
  - a: {play: flame_dragon}
  - a: pass
  - b: pass
expect:
  position: {a: {hand: 0, drive: 0, deck: [militia], left: [ogre], right: [flame_dragon]}}
  cites: [drive.cards, play.from]
