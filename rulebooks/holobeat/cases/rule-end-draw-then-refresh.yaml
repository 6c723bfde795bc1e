title: Only ena left unused draw cards, and then all are refreshed
rulebook: holobeat
position:
  step: end
  next_lead: b
  a: {ena: [雷獣 レオ, 鎌鼬 カマイチ, {card: ユウキと鬼熊師匠, used: true}], deck: [独火魔, とうふ小僧, ハグレ犬神]}
  b: {ena: [{card: 雷獣 レオ, used: true}], deck: [独火魔, とうふ小僧]}
expect:
  position: {a: {hand: [独火魔, とうふ小僧], ena: [{card: 雷獣 レオ, used: false}, {card: 鎌鼬 カマイチ, used: false}, {card: ユウキと鬼熊師匠, used: false}]}, b: {hand: [独火魔], ena: [{card: 雷獣 レオ, used: false}]}}
  cites: [end.ena_draw, end.refresh]
