title: A down 雷合 レオジン loses and stays in its line
rulebook: holobeat
position:
  step: battle
  a: {line1: [{card: 雷合 レオジン, down: true}], line2: [雷獣 レオ], hearts: [独火魔]}
  b: {line1: [樹霊千年 巨ダマ]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    line: 2
    a: {line1: [{card: 雷合 レオジン, down: true}], graveyard: 0, hearts: [{card: 独火魔, down: true}]}
