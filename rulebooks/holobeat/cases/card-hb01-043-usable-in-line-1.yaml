title: １か！ ２か！ どっちなんだい！ can be used in line 1
rulebook: holobeat
position:
  step: battle
  a: {line1: [つくものジャンボ], hand: [１か！ ２か！ どっちなんだい！], ena: [つくものジャンボ]}
moves:
  - a: {waza: １か！ ２か！ どっちなんだい！}
expect:
  position:
    a: {line1: [{card: つくものジャンボ, power: 7000}]}
