title: An event's bonus misses a later unit, which in 2022 it reached
rulebook: gate_ruler
cards:
  - {name: 鼓舞, id: rally, type: event, effect: [{do: modify, cards: units, gives: {atk: 1}}]}
position:
  a: {left: [footman], hand: [rally, militia]}
moves:
  - a: {play: rally}
  - a: pass
  - b: pass
  - a: {play: militia}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [{card: footman, atk: 4}], right: [{card: militia, atk: 2}]}}
  cites: [lasting.scope]
expect_under:
  "2022":
    position: {a: {left: [{card: footman, atk: 4}], right: [{card: militia, atk: 3}]}}
    cites: [lasting.scope]
