title: 八参る 鬼灯＆ガシャ starts its battle with a free blue waza from the ena zone
rulebook: holobeat
position:
  step: battle
  a: {line1: [八参る 鬼灯＆ガシャ], ena: [あさき夢見じ 世はyo！ yo！, とうふ小僧]}
  b: {line1: [独火魔]}
moves:
  - a: {choose: [あさき夢見じ 世はyo！ yo！]}
expect:
  position:
    a: {line1: [{card: 八参る 鬼灯＆ガシャ, power: 17000}], waza1: [あさき夢見じ 世はyo！ yo！], ena: [{card: とうふ小僧, used: false}]}
