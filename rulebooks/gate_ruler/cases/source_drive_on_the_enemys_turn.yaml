# 10-3: a drive at another time has its own resolution.
title: A unit driven on the opponent's turn is summoned there and then
rulebook: gate_ruler
cards:
  - {name: 緊急発進, id: scramble, type: event, level: 0, timing: instant, effect: [{do: drive, count: 1}]}
position:
  b: {ruler: [apprentice], set: [scramble], deck: [ogre, militia]}
moves:
  - a: pass
  - b: {play: scramble}
  - b: pass
  - a: pass
  - b: {play: ogre, zone: defence}
  - pass until the stack is empty
expect:
  refusal: null
  position: {turn: a, b: {defence: [ogre], drive: 0}}
