title: 滅獣 レオ gains 3000 only while it is not down
rulebook: holobeat
position:
  a: {line1: [滅獣 レオ], line2: [{card: 滅獣 レオ, down: true}]}
expect:
  position:
    a: {line1: [{card: 滅獣 レオ, power: 7000}], line2: [{card: 滅獣 レオ, power: 4000}]}
