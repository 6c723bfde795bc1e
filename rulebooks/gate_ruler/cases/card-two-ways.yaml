title: Two Ways keeps battle damage off an attacked ruler
rulebook: gate_ruler
position:
  step: declare
  a: {left: [ogre]}
  b: {hand: [two_ways]}
moves:
  - a: {attack: ogre, target: b.ruler}
  - a: pass
  - b: {play: two_ways, mode: "2"}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {b: {damage: 0, hand: 0, graveyard: [two_ways]}}
