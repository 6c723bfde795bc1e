title: Revival fetches the chosen card and leaves the rest out
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [蘇]}
  b: {life: 10, hand: []}
  removed: [銃, 盾]
moves:
  - a: {play: 蘇}
  - b: pass
  - a: pass
  - a: {choose: [銃]}
expect:
  position: {a: {life: 10, hand: [銃]}, deck: [蘇], removed: [盾]}
  cites: [effect.revive]
