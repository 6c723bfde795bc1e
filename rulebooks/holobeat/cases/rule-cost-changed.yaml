title: A base's changed cost is the one that counts
rulebook: holobeat
position:
  a: {line1: [ビュンドローン], hand: [イツキと怪樹ふるそま], ena: [雷獣 レオ], deck: [独火魔]}
moves:
  - a: {overbeat: イツキと怪樹ふるそま, onto: ビュンドローン}
expect:
  position: {a: {line1: [イツキと怪樹ふるそま, ビュンドローン], ena: [{card: 雷獣 レオ, used: true}], hand: [独火魔]}}
