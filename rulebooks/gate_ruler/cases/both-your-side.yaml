title: Your side holds your field, and not the opponent's unit
rulebook: gate_ruler
position:
  a: {hand: [recall, recall], field: [war_banner], left: [militia]}
  b: {left: [ogre]}
moves:
  - a: {play: recall, target: war_banner}
  - a: pass
  - b: pass
  - a: {play: recall, target: b.left}
expect:
  accepted: 3
  refusal: {rule: target.choose}
  position: {a: {field: []}, b: {left: [ogre]}}
