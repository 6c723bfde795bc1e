# 16-15b-1: an open card in the drive zone is played in the next system processing.
title: A face-down たたりじゃーー！！ plays itself in the start phase
rulebook: gate_ruler
position:
  step: action
  a: {ruler: [apprentice], deck: [curse, ogre, militia, militia, militia]}
moves:
  - pass until the stack is empty
expect:
  refusal: null
  position: {step: action, a: {damage: 2, graveyard: [curse], drive: [ogre]}}
