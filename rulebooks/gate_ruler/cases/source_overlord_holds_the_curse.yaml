# O-15: no events on the enemy's turn, CNT excepted. 15-37a: that beats an open card's "play".
title: An Overlord that draws たたりじゃーー！！ by a CNT can't play it on that turn
rulebook: gate_ruler@2023-01-27
position:
  step: declare
  a: {left: [militia]}
  b: {ruler: [overlord], hand: [ogre], deck: [dragon_scout, curse, militia, militia, militia]}
moves:
  - a: {attack: militia, target: b.ruler}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - b: use
  - b: {choose: ogre}
expect:
  refusal: null
  position: {step: attack_start, gate: 0, b: {hand: [curse], graveyard: [ogre, dragon_scout]}}
