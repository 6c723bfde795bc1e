title: Heavy Air brings a Union's cap below its two Ogres
rulebook: gate_ruler
position:
  a: {hand: [heavy_air]}
  b: {ruler: [union], left: [ogre], right: [ogre]}
moves:
  - a: {play: heavy_air}
  - a: pass
  - b: pass
  - b: {choose: b.left}
expect:
  position: {b: {left: [], right: [ogre], graveyard: [ogre]}}
