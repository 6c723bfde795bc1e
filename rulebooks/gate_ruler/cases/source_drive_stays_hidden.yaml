# 10-2a: driven cards are face down. 9-3e-4a: OD waits for a main-phase action.
title: The Apprentice reveals one of two driven cards, and only then uses its OD
rulebook: gate_ruler
position:
  step: action
  a: {ruler: [apprentice], deck: [fire_imp, ogre, militia]}
  b: {left: [militia]}
moves:
  - a: pass
  - b: pass
  - a: {reveal: fire_imp}
  - a: {use: b.left}
  - pass until the stack is empty
expect:
  refusal: null
  position: {step: main, b: {left: 0, graveyard: [militia]}}
  sees: {b: {a: {drive: [fire_imp, unseen]}}}
