title: The CNT's discard comes before the drawn open card is played
rulebook: gate_ruler@2022
position:
  step: declare
  a: {left: [militia]}
  b: {hand: [ogre], deck: [dragon_scout, curse, militia, militia, militia]}
moves:
  - a: {attack: militia, target: b.ruler}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - b: use
  - b: {choose: ogre}
  - a: pass
  - b: pass
expect:
  position: {b: {damage: 2, hand: [], graveyard: [ogre, dragon_scout, curse]}}
  cites: [keyword.open_card]
