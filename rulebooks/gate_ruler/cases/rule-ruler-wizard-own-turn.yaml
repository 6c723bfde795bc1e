title: A Wizard is no energy on its own turn
rulebook: gate_ruler
position:
  a: {ruler: [wizard], energy: 0, hand: [footman]}
moves:
  - a: {play: footman}
expect:
  refusal: {rule: play.cost}
