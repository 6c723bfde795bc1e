title: 紅合身 レオジン cannot bring in a cost-2 holobito of another tribe
rulebook: holobeat
position:
  step: battle
  a: {line1: [紅合身 レオジン], hand: [鎌鼬 カマイチ, かたきらうわ, イタチのかまいち]}
  b: {line1: [つくものジャンボ], line2: [つくものジャンボ], hearts: [独火魔]}
moves:
  - a: pass
  - b: pass
  - a: {choose: [かたきらうわ]}
expect:
  accepted: 2
  refusal: {rule: effect.choose}
