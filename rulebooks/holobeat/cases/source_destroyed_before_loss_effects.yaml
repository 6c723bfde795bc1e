# 6.3.2.7-8: the win effect comes first, at exactly twice the power. 8.4.2: 2 + 1 damage.
title: 霊炎合身 不死火翔 destroys 首領デカケゲン before its バリア or its loss effect
rulebook: holobeat
position:
  step: battle
  a: {line1: [霊炎合身 不死火翔], hand: [長距離、葬！], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ], hearts: [つくものジャンボ]}
  b: {line1: [首領デカケゲン], hearts: [つくものジャンボ, かたきらうわ]}
moves:
  - a: {waza: 長距離、葬！}
  - b: pass
  - a: pass
expect:
  refusal: null
  position:
    a: {hearts: [{card: つくものジャンボ, down: false}]}
    b: {graveyard: [首領デカケゲン], check: [つくものジャンボ], hearts: [{card: かたきらうわ, down: true}]}
