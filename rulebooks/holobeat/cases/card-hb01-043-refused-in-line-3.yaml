title: １か！ ２か！ どっちなんだい！ cannot be used in line 3
rulebook: holobeat
position:
  step: battle
  line: 3
  a: {line3: [つくものジャンボ], hand: [１か！ ２か！ どっちなんだい！], ena: [つくものジャンボ]}
moves:
  - a: {waza: １か！ ２か！ どっちなんだい！}
expect:
  accepted: 0
  refusal: {rule: card.restriction}
