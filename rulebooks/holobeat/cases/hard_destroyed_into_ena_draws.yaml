title: Only the top card of a destroyed stack counts as destroyed, and the ena that it becomes draws in the end phase
rulebook: holobeat
position:
  step: battle
  a: {line1: [{card: ユウキと鬼熊師匠, down: true}, 弾田ダンクとバケゾウリ], deck: [独火魔, 独火魔]}
  b:
    line1: [{card: 来たる！ 恐怖の蜘蛛, down: true}, 来たる！ 恐怖の蜘蛛]
    hand: [石の上にも三念]
    ena: [とうふ小僧]
    deck: [独火魔, 独火魔, 独火魔]
moves:
  - a: pass
  - b: {waza: 石の上にも三念}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    round: 3
    lead: b
    a: {line1: 0, hand: 0, graveyard: 2}
    b: {ena: [とうふ小僧, 来たる！ 恐怖の蜘蛛], hand: 2, graveyard: [来たる！ 恐怖の蜘蛛, 石の上にも三念]}
