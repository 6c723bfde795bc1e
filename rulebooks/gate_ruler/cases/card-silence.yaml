title: After Silence the opponent can't play an event
rulebook: gate_ruler
position:
  a: {hand: [silence], left: [militia]}
  b: {hand: [fire_bolt]}
moves:
  - a: {play: silence}
  - a: pass
  - b: pass
  - a: pass
  - b: {play: fire_bolt, target: militia}
expect:
  accepted: 4
  refusal: {rule: play.forbidden}
