title: Modifiers from both players add up
rulebook: gate_ruler
position:
  a: {hand: [wither]}
  b: {left: [footman], field: [war_banner]}
moves:
  - a: {play: wither, target: footman}
  - a: pass
  - b: pass
expect:
  position: {b: {left: [{card: footman, atk: 4, hp: 2}]}}
  cites: [card.figures]
