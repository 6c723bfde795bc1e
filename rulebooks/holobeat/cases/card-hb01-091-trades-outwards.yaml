title: 滅獣 九郎坊 overbeats and trades with its outer neighbour
rulebook: holobeat
position:
  step: main
  a: {line1: [とうふ小僧], line2: [雷獣 レオ], hand: [滅獣 九郎坊], ena: [とうふ小僧, とうふ小僧, とうふ小僧, とうふ小僧]}
moves:
  - a: {overbeat: 滅獣 九郎坊, onto: とうふ小僧}
  - a: {choose: [雷獣 レオ]}
expect:
  position:
    a: {line1: [雷獣 レオ], line2: [滅獣 九郎坊, とうふ小僧]}
