title: Life that a destroyed blocker would give comes too late for a player whom the same battle takes to 0
rulebook: fairy_tale
position:
  step: attack
  a: {field: [moss_stag, cinder_hound]}
  b: {life: 3, liberations: 0, field: [glass_unicorn]}
moves:
  - a: {attack: [moss_stag, cinder_hound]}
  - a: pass
  - b: pass
  - b: {block: [glass_unicorn>moss_stag]}
  - a: pass
  - b: pass
expect:
  refusal: null
  winner: a
  position: {b: {life: 0}}
