# 7.6.2.1: the second point is lost. 8.3.4: draw 1, then overbeat on any own line (6.2.5.5).
title: The last heart survives double damage, and its last-over trigger covers another line
rulebook: holobeat
position:
  step: battle
  a: {line1: [大豆 アズキチ]}
  b:
    line1: [{card: つくものジャンボ, down: true}]
    line2: [{card: 独火魔, down: true}]
    hearts: [{card: 霊合 不死火翔, down: true}]
    deck: [かたきらうわ, かたきらうわ]
moves:
  - a: pass
  - b: pass
  - b: {trigger: 霊合 不死火翔}
  - b: {overbeat: 霊合 不死火翔, onto: line2}
expect:
  refusal: null
  winner: null
  position:
    b: {line1: 0, line2: [{card: 霊合 不死火翔, down: false, power: 12000}, 独火魔], hand: [かたきらうわ]}
