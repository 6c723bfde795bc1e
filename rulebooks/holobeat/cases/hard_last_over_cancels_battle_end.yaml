title: A last-over trigger counts the hearts left after all the damage, and covering the loser ends its battle-end effect
rulebook: holobeat
position:
  step: battle
  a: {line1: [大豆 アズキチ], line2: [かたきらうわ]}
  b:
    line1: [妖狐 七尾]
    ena: [{card: かたきらうわ, used: true}]
    hearts: [雷獣おかん, 独火魔]
    deck: [つくものジャンボ]
moves:
  - a: pass
  - b: pass
  - b: {trigger: 雷獣おかん}
  - b: {overbeat: 雷獣おかん, onto: line1}
expect:
  refusal: null
  position:
    line: 2
    b: {line1: [{card: 雷獣おかん, down: false}, 妖狐 七尾], ena: [{card: かたきらうわ, used: true}], hand: [つくものジャンボ]}
