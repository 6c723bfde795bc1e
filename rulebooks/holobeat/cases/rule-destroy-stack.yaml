title: The whole stack goes, but an under-card does not count as destroyed
rulebook: holobeat
position:
  step: battle
  a: {line1: [ハグレ犬神], line2: [鎌鼬 カマイチ]}
  b: {line1: [{card: ユウキと鬼熊師匠, down: true}, 弾田ダンクとバケゾウリ], hearts: [独火魔], deck: [とうふ小僧]}
moves:
  - a: pass
  - b: pass
expect:
  position: {b: {line1: [], graveyard: [ユウキと鬼熊師匠, 弾田ダンクとバケゾウリ], hand: []}}
  cites: [damage.destroy]
