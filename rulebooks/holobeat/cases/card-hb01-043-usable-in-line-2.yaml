title: １か！ ２か！ どっちなんだい！ can be used in line 2
rulebook: holobeat
position:
  step: battle
  line: 2
  a: {line2: [つくものジャンボ], hand: [１か！ ２か！ どっちなんだい！], ena: [つくものジャンボ]}
moves:
  - a: {waza: １か！ ２か！ どっちなんだい！}
expect:
  position:
    a: {line2: [{card: つくものジャンボ, power: 7000}]}
