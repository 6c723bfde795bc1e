title: A 盾 played before an attack does not stop it, and a later 魔 is free to negate something else
rulebook: highlander
position:
  a: {hand: [盾, 魔]}
  b: {hand: [弓, 幸]}
moves:
  - a: {play: 盾}
  - b: {play: 弓}
  - a: pass
  - b: {play: 幸}
  - a: {play: 魔, target: 幸}
  - b: pass
  - a: pass
expect:
  refusal: null
  position: {a: {life: 7}, b: {life: 10}, deck: [魔, 幸, 弓, 盾]}
