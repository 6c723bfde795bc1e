# U-21: levels in play total 4 at most. 12-8b: the total is 3 + 2 - 1 until the -1 leaves.
# 12-8c: no unit's entry caused the excess, so the newest may go.
title: A Union goes over its cap when a unit of negative level leaves
rulebook: gate_ruler@2023-01-27
cards:
  - {name: 貧乏神, id: pauper, type: unit, level: -1, atk: 1, hp: 1, stk: 1}
position:
  a: {ruler: [union], left: [sakuyahime], defence: [pauper], hand: [ogre], set: [recall]}
moves:
  - a: {play: ogre, zone: right}
  - a: pass
  - b: pass
  - a: {play: recall, target: pauper}
  - a: pass
  - b: pass
  - a: {choose: ogre}
expect:
  refusal: null
  position: {a: {left: [sakuyahime], right: 0, hand: [pauper], graveyard: [recall, ogre]}}
