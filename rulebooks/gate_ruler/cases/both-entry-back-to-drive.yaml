title: A barred unit played from the drive zone goes back there
rulebook: gate_ruler
position:
  a: {ruler: [apprentice], drive: [ogre]}
  b: {hand: [blockade]}
moves:
  - a: {play: ogre}
  - a: pass
  - b: {play: blockade}
  - b: pass
  - a: pass
expect:
  position: {gate: 0, a: {drive: [ogre], left: []}}
  cites: [entry.returned]
