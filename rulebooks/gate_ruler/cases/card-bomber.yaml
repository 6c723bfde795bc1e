title: A shattered Bomber hurts the enemy ruler
rulebook: gate_ruler
position:
  a: {hand: [shatter]}
  b: {left: [bomber]}
moves:
  - a: {play: shatter, target: bomber}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {damage: 1}, b: {graveyard: [bomber], damage: 0}}
