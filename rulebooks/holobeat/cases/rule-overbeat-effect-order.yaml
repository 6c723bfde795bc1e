title: The owner orders the newcomer's effect and the base's
rulebook: holobeat
position:
  a: {line1: [{card: すやすやジャンボ, down: true}], hand: [幻癒師 七尾], ena: [雷獣 レオ], deck: [独火魔]}
moves:
  - a: {overbeat: 幻癒師 七尾, onto: すやすやジャンボ}
  - a: {resolve: 幻癒師 七尾}
  - a: {choose: [幻癒師 七尾]}
expect:
  position: {a: {line1: [{card: 幻癒師 七尾, down: false}, すやすやジャンボ], hand: [独火魔]}}
  cites: [effect.order]
