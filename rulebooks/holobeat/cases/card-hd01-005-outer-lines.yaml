title: "疾風のカマイチ gains 2500 in lines 2 and 5, and nothing in line 1"
rulebook: holobeat
position:
  step: battle
  a: {line1: [疾風のカマイチ], line2: [疾風のカマイチ], line5: [疾風のカマイチ]}
expect:
  position:
    a: {line1: [{card: 疾風のカマイチ, power: 3000}], line2: [{card: 疾風のカマイチ, power: 5500}], line5: [{card: 疾風のカマイチ, power: 5500}]}
