title: "ベトベトくん draws one card when it wins, and the losing copy draws none"
rulebook: holobeat
position:
  step: battle
  a: {line1: [ベトベトくん], line2: [つくものジャンボ], hand: [電光攻火], ena: [つくものジャンボ, 雷獣 レオ], deck: [独火魔, 独火魔, 独火魔]}
  b: {line1: [ベトベトくん], hearts: [独火魔], deck: [独火魔, 独火魔, 独火魔]}
moves:
  - a: {waza: 電光攻火}
  - b: pass
  - a: pass
expect:
  position:
    line: 2
    a: {hand: 1, deck: 2}
    b: {hand: 0, hearts: [{card: 独火魔, down: true}]}
