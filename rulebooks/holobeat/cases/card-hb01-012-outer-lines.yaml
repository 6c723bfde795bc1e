title: 鎌鼬 カマジ gains 2000 outside line 1
rulebook: holobeat
position:
  a: {line1: [鎌鼬 カマジ], line2: [鎌鼬 カマジ], line5: [鎌鼬 カマジ]}
expect:
  position:
    a: {line1: [{card: 鎌鼬 カマジ, power: 2500}], line2: [{card: 鎌鼬 カマジ, power: 4500}], line5: [{card: 鎌鼬 カマジ, power: 4500}]}
