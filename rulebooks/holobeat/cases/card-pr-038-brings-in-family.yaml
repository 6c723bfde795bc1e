title: 紅合身 レオジン wins and brings in a cost-2 ファミリー holobito for free
rulebook: holobeat
position:
  step: battle
  a: {line1: [紅合身 レオジン], hand: [鎌鼬 カマイチ, かたきらうわ, イタチのかまいち]}
  b: {line1: [つくものジャンボ], line2: [つくものジャンボ], hearts: [独火魔]}
moves:
  - a: pass
  - b: pass
  - a: {choose: [鎌鼬 カマイチ]}
expect:
  position:
    line: 2
    a: {line2: [鎌鼬 カマイチ], hand: 2}
