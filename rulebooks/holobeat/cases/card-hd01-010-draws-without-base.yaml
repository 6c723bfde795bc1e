title: "Two copies of ウキウキ学生 アカナー draw on entering empty lines, and one that overbeats does not"
rulebook: holobeat
position:
  step: main
  a: {line1: [雷獣 レオ], hand: [ウキウキ学生 アカナー, ウキウキ学生 アカナー, ウキウキ学生 アカナー], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ], deck: [独火魔, 独火魔, 独火魔, 独火魔, 独火魔]}
moves:
  - a: {summon: ウキウキ学生 アカナー}
  - a: {overbeat: ウキウキ学生 アカナー, onto: 雷獣 レオ}
  - a: {summon: ウキウキ学生 アカナー}
expect:
  position:
    a: {hand: [独火魔, 独火魔], deck: 3}
