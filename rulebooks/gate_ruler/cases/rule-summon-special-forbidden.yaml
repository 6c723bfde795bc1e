title: Sansenko keeps the opponent's dead in the graveyard
rulebook: gate_ruler
position:
  a: {hand: [raise_dead], graveyard: [ogre]}
  b: {left: [sansenko]}
moves:
  - a: {play: raise_dead, target: ogre}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [], graveyard: [ogre, raise_dead], energy: 2}}
  cites: [summon.special]
