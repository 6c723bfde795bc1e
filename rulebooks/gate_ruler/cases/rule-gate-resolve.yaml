title: An answer resolves first, and the bolt finds its target gone
rulebook: gate_ruler
position:
  a: {hand: [fire_bolt]}
  b: {hand: [recall], left: [footman]}
moves:
  - a: {play: fire_bolt, target: footman}
  - a: pass
  - b: {play: recall, target: footman}
  - b: pass
  - a: pass
expect:
  position:
    gate: 0
    step: main
    a: {graveyard: [fire_bolt], energy: 2}
    b: {hand: [footman], graveyard: [recall]}
  waiting: [a]
  cites: [gate.resolve, target.gone]
