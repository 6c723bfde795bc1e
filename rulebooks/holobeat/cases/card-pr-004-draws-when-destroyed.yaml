title: "In a tie the destroyed 弾田ダンクとバケゾウリ draws one, and the one only downed draws none"
rulebook: holobeat
position:
  step: battle
  a: {line1: [{card: 弾田ダンクとバケゾウリ, down: true}], line2: [雷獣 レオ], deck: [独火魔, 独火魔, 独火魔]}
  b: {line1: [弾田ダンクとバケゾウリ], deck: [独火魔, 独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    line: 2
    a: {graveyard: [弾田ダンクとバケゾウリ], hand: 1, deck: 2}
    b: {line1: [{card: 弾田ダンクとバケゾウリ, down: true}], hand: 0}
