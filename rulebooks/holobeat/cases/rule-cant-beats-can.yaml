title: A trigger allows an overbeat, but the base forbids it
rulebook: holobeat
position:
  step: battle
  a: {line1: [ハグレ犬神]}
  b: {line1: [シビレ提灯], hearts: [{card: えんらマダム, down: true}]}
moves:
  - a: pass
  - b: pass
  - b: {overbeat: えんらマダム, onto: シビレ提灯}
expect:
  accepted: 2
  refusal: {rule: card.restriction}
