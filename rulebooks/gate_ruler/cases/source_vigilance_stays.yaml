# Keyword guide: 警戒 gives no move back. 6-2c: only the attack and ruler zones ready.
title: A unit that has moved by 警戒 is still a rested defender on its next turn
rulebook: gate_ruler
position:
  step: declare
  a: {left: [{card: sentry, rested: true}]}
moves:
  - a: pass
  - a: {place: defence}
  - a: pass
  - b: pass
  # The opponent's start, action, main, attack_start, declare and end.
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - b: pass
  - a: pass
expect:
  refusal: null
  position: {turn: a, step: start, a: {left: 0, defence: [{card: sentry, rested: true}]}}
