title: Protection given to an equipped ruler sits on the unit card, and leaves with it
rulebook: gate_ruler@2023-01-27
cards:
  - {name: 火花, id: spark, type: event, level: 0, timing: instant, effect: [{do: damage_ruler, amount: 2}]}
position:
  a: {hand: [spark]}
  b: {hand: [barrier, recall], defence: [{card: power_suit, equipped: true}]}
moves:
  - a: {play: spark}
  - a: pass
  - b: {play: recall, target: power_suit}
  - b: {play: barrier}
  - b: pass
  - a: pass
expect:
  refusal: null
  position: {b: {hand: [power_suit], damage: 2}}
