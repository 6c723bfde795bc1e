title: Shop, seal and revival ask nothing when there is nothing to pick
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [蘇, 封, 店]}
  b: {life: 10, hand: []}
moves:
  - a: {play: 蘇}
  - b: pass
  - a: {play: 封}
  - b: pass
  - a: {play: 店}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 10, hand: []}, deck: [店, 封, 蘇], removed: [], chain: []}
  waiting: [a]
  cites: [chain.to_deck, draw.empty_deck]
