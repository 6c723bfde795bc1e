title: びゅーんといくジャン！ adds 2000 more only for the leader of this round
rulebook: holobeat
position:
  step: battle
  lead: b
  a: {line1: [つくものジャンボ], hand: [びゅーんといくジャン！], ena: [つくものジャンボ]}
  b: {line1: [つくものジャンボ], hand: [びゅーんといくジャン！], ena: [つくものジャンボ]}
moves:
  - b: {waza: びゅーんといくジャン！}
  - a: {waza: びゅーんといくジャン！}
expect:
  position:
    a: {line1: [{card: つくものジャンボ, power: 6000}]}
    b: {line1: [{card: つくものジャンボ, power: 8000}]}
