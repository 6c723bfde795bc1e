title: A holobito that overbeats by a trigger in mid-battle fights on, with the boost already in its line
rulebook: holobeat
position:
  step: battle
  lead: b
  a: {line1: [えんらマダム], hand: [心斬一転], ena: [かたきらうわ, かたきらうわ], hearts: [独火魔, 独火魔]}
  b:
    line1: [{card: つくものジャンボ, down: true}]
    hand: [ケサランパサラン]
    ena: [独火魔]
    hearts: [{card: イツキと怪樹ふるそま, down: true}]
moves:
  - b: {boost: ケサランパサラン}
  - a: {waza: 心斬一転}
  - b: {overbeat: イツキと怪樹ふるそま, onto: line1}
  - b: pass
  - a: pass
expect:
  refusal: null
  position:
    a: {line1: [{card: えんらマダム, down: true}], hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}]}
    b: {line1: [{card: イツキと怪樹ふるそま, down: false}, つくものジャンボ], hearts: 0}
    lead: b
