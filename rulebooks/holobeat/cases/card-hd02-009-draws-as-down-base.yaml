title: "Two down copies of すやすやジャンボ draw a card each when overbeaten, and an unhurt one draws none"
rulebook: holobeat
position:
  step: main
  a: {line1: [{card: すやすやジャンボ, down: true}], line2: [すやすやジャンボ], line3: [{card: すやすやジャンボ, down: true}], hand: [怪鳥ふらり火と理系インテ, 怪鳥ふらり火と理系インテ, 怪鳥ふらり火と理系インテ], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ], deck: [独火魔, 独火魔, 独火魔, 独火魔, 独火魔]}
moves:
  - a: {overbeat: 怪鳥ふらり火と理系インテ, onto: line1}
  - a: {overbeat: 怪鳥ふらり火と理系インテ, onto: line2}
  - a: {overbeat: 怪鳥ふらり火と理系インテ, onto: line3}
expect:
  position:
    a: {hand: [独火魔, 独火魔], deck: 3, line2: [怪鳥ふらり火と理系インテ, すやすやジャンボ]}
