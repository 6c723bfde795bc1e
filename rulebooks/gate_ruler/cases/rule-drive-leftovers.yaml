title: A driven card not played in the main phase is lost
rulebook: gate_ruler
position:
  a: {ruler: [apprentice], drive: [ogre]}
moves:
  - a: pass
  - b: pass
expect:
  position: {step: attack_start, a: {drive: 0, graveyard: [ogre]}}
  cites: [drive.leftovers]
