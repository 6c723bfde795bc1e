title: Rebirth happens between two items on the stack, and a spent one can't be used again with a Liberation to spare
rulebook: fairy_tale
cards:
  - {name: 大火球, id: fireball, type: action, quick: true, effect: [{do: damage_player, amount: 15}]}
position:
  a: {hand: [fireball, flame_dart], factors: [cinder_hound]}
  b: {life: 3, liberations: 2, deck: [clay_sentry], exceeds: [story_never_ends, grand_parade]}
moves:
  - a: {play: fireball}
  - a: {play: flame_dart, mode: 2}
  - a: pass
  - b: pass
  - b: {liberate: story_never_ends}
  - b: {draw: 0}
  - a: pass
  - b: pass
  - b: {liberate: story_never_ends}
expect:
  accepted: 8
  refusal: {rule: liberation.use}
  position: {b: {life: 0, liberations: 1, liberated: [story_never_ends]}}
