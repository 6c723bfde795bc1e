title: A special summon that is barred doesn't happen, so nothing that depends on it follows
rulebook: gate_ruler
cards:
  - name: 呼び声
    id: call
    type: event
    level: 0
    effect: [{do: summon, cards: {in: hand, type: unit}}, {do: draw, if_done: true}]
position:
  a: {hand: [call, ogre]}
  b: {left: [sansenko]}
moves:
  - a: {play: call}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {hand: [ogre], left: 0}}
  cites: [summon.special]
