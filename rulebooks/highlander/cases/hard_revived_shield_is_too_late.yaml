title: A 盾 that 蘇 fetches can't join the chain that is resolving
rulebook: highlander
position:
  removed: [盾]
  a: {hand: [銃]}
  b: {hand: [蘇]}
moves:
  - a: {play: 銃}
  - b: {play: 蘇}
  - a: pass
  - b: pass
  - b: {choose: [盾]}
expect:
  refusal: null
  position: {b: {life: 5, hand: [盾]}, chain: 0}
  waiting: [a]
