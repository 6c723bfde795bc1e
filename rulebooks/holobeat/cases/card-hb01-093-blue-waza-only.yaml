title: 八参る 鬼灯＆ガシャ cannot use a red waza from the ena zone
rulebook: holobeat
position:
  step: battle
  a: {line1: [八参る 鬼灯＆ガシャ], ena: [あさき夢見じ 世はyo！ yo！, 電光攻火]}
  b: {line1: [独火魔]}
moves:
  - a: {choose: [電光攻火]}
expect:
  accepted: 0
  refusal: {rule: effect.choose}
