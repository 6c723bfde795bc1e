title: カワエロ gains 3000 only while it is down
rulebook: holobeat
position:
  a: {line1: [カワエロ], line2: [{card: カワエロ, down: true}]}
expect:
  position:
    a: {line1: [{card: カワエロ, power: 4000}], line2: [{card: カワエロ, power: 7000}]}
