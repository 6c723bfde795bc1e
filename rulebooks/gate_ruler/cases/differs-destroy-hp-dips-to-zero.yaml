title: HP that touches 0 in the middle of an effect is fatal, but not in 2022
rulebook: gate_ruler
cards:
  - {name: 脱皮, id: moult, type: event, target: units, effect: [{do: modify, cards: target, gives:
    {hp: -2}}, {do: modify, cards: target, gives: {hp: 3}}]}
position:
  a: {hand: [moult], left: [militia]}
moves:
  - a: {play: moult, target: militia}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [], graveyard: [militia, moult]}}
  cites: [destroy.condition]
expect_under:
  "2022":
    position: {a: {left: [{card: militia, hp: 3}]}}
