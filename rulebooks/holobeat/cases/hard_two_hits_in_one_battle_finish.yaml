title: A waza that breaks the last heart and the win that follows are separate hits, so the second finishes
rulebook: holobeat
position:
  step: battle
  a: {line1: [かたきらうわ], hand: [心斬一転], ena: [かたきらうわ, かたきらうわ]}
  b: {hearts: [{card: 独火魔, down: true}]}
moves:
  - a: {waza: 心斬一転}
  - b: {keep: 独火魔}
  - b: pass
  - a: pass
expect:
  refusal: null
  winner: a
