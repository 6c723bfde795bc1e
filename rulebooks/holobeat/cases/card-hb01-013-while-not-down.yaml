title: ヒメコと剛腕のヒヒ gains 2000 only while it is not down
rulebook: holobeat
position:
  a: {line1: [ヒメコと剛腕のヒヒ], line2: [{card: ヒメコと剛腕のヒヒ, down: true}]}
expect:
  position:
    a: {line1: [{card: ヒメコと剛腕のヒヒ, power: 5000}], line2: [{card: ヒメコと剛腕のヒヒ, power: 3000}]}
