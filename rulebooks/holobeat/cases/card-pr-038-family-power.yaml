title: "紅合身 レオジン gains 2000 beside another ファミリー holobito, and nothing beside other tribes"
rulebook: holobeat
position:
  step: battle
  a: {line1: [紅合身 レオジン], line2: [鎌鼬 カマイチ]}
  b: {line1: [紅合身 レオジン], line2: [つくものジャンボ]}
expect:
  position:
    a: {line1: [{card: 紅合身 レオジン, power: 7000}]}
    b: {line1: [{card: 紅合身 レオジン, power: 5000}]}
