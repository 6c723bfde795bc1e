title: An automatic ability's bonus misses a later unit
rulebook: gate_ruler
cards:
  - {name: 伝令, id: herald, type: unit, hp: 1, abilities: [{when: enter, effect: [{do: modify,
    cards: units, gives: {atk: 1}}]}]}
position:
  a: {hand: [herald, militia]}
moves:
  - a: {play: herald}
  - a: pass
  - b: pass
  - a: {play: militia}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [{card: herald, atk: 1}], right: [{card: militia, atk: 2}]}}
  cites: [lasting.scope]
