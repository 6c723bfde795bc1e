title: A special summon of a unit that can't enter does nothing
rulebook: gate_ruler
position:
  a: {hand: [raise_dead], graveyard: [ogre]}
  b: {hand: [blockade]}
moves:
  - a: {play: raise_dead, target: ogre}
  - a: pass
  - b: {play: blockade}
  - b: pass
  - a: pass
expect:
  position: {gate: 0, a: {left: [], graveyard: [ogre, raise_dead]}}
  cites: [entry.forbidden]
