title: With five lines taken there is nowhere to summon
rulebook: holobeat
position:
  a: {line1: [ハグレ犬神], line2: [ハグレ犬神], line3: [ハグレ犬神], line4: [ハグレ犬神], line5: [ハグレ犬神], hand: [雷獣 レオ], ena: [ユウキと鬼熊師匠, ユウキと鬼熊師匠]}
moves:
  - a: {summon: 雷獣 レオ}
expect:
  accepted: 0
  refusal: {rule: summon.innermost}
