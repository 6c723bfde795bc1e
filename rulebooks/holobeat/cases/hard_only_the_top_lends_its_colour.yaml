title: An overbeat takes colour from the base, but not from the cards beneath it
rulebook: holobeat
cards:
  - {name: 三色の獣, kind: holobito, colours: [red, green, blue], cost: 5, power: 9000, trigger: over}
position:
  a:
    line1: [孤独ノ風, つくものジャンボ]
    line2: [えんらマダム, つくものジャンボ]
    hand: [三色の獣, 三色の獣]
    ena: [かたきらうわ, かたきらうわ, 独火魔, とうふ小僧]
moves:
  - a: {overbeat: 三色の獣, onto: line1}
  - a: {overbeat: 三色の獣, onto: line2}
expect:
  accepted: 1
  refusal: {rule: cost.colour}
  position: {a: {line1: [三色の獣, 孤独ノ風, つくものジャンボ], line2: 2}}
