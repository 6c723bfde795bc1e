title: Grimoire of Thunder deals its own 力, not its unit's
rulebook: grid_battle
position:
  nw: [{card: apprentice, owner: a}]
  se: [{card: hungry-ogre, owner: b}]
  a: {hand: [grimoire, unravel, imp]}
moves:
  - a: {set: grimoire, target: nw}
  - b: pass
  - a: pass
  - a: {play: grimoire, target: se}
  - b: pass
  - a: pass
expect:
  position:
    nw: [{card: apprentice, exhausted: true}]
    se: [{card: hungry-ogre, damage: 3}]
    a: {hand: []}
