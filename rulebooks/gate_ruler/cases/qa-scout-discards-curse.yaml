title: An open card discarded by the CNT that drew it is never played
rulebook: gate_ruler@2023-01-27
position:
  step: declare
  a: {left: [militia]}
  b: {hand: [ogre], deck: [dragon_scout, curse, militia, militia]}
moves:
  - a: {attack: militia, target: b.ruler}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - b: use
  - b: {choose: curse}
expect:
  position: {gate: 0, b: {damage: 0, hand: [ogre], graveyard: [curse, dragon_scout], energy: 3}}
