title: 山姥ヤマヒメ cannot pass on a waza of cost 2
rulebook: holobeat
position:
  step: battle
  a: {line1: [山姥ヤマヒメ], line2: [とうふ小僧], hand: [電光攻火], ena: [雷獣 レオ, 雷獣 レオ], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 電光攻火}
  - b: pass
  - a: pass
expect:
  position:
    a: {line2: [{card: とうふ小僧, power: 4000}], waza2: 0, graveyard: [電光攻火]}
