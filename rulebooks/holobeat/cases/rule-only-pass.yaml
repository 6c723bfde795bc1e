title: A player with no holobito in the line cannot use a waza
rulebook: holobeat
position:
  step: battle
  a: {line2: [雷獣 レオ], hand: [電光攻火], ena: [ユウキと鬼熊師匠, ユウキと鬼熊師匠]}
  b: {line1: [とうふ小僧]}
moves:
  - a: {waza: 電光攻火}
expect:
  accepted: 0
  refusal: {rule: battle.only_pass}
