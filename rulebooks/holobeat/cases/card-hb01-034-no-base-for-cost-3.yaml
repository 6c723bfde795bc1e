title: しなずいさま is not cheaper than a card of cost 3 once in a line
rulebook: holobeat
position:
  a: {line1: [しなずいさま], hand: [怪鳥ふらり火と理系インテ], ena: [つくものジャンボ]}
moves:
  - a: {overbeat: 怪鳥ふらり火と理系インテ, onto: しなずいさま}
expect:
  accepted: 0
  refusal: {rule: overbeat.cheaper_base}
