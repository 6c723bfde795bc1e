title: A raised unit needs neither its energy nor a right
rulebook: gate_ruler
position:
  a: {hand: [raise_dead], graveyard: [ogre], energy: 1, summons: 0}
moves:
  - a: {play: raise_dead, target: ogre}
  - a: pass
  - b: pass
  - a: {place: right}
expect:
  position: {a: {right: [ogre], graveyard: [raise_dead], energy: 0, summons: 0}}
  cites: [summon.zone]
