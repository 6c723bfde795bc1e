title: 大河童 ガタラ gains 4000 only for the player with a down heart
rulebook: holobeat
position:
  step: battle
  a: {line1: [大河童 ガタラ], hearts: [{card: 独火魔, down: true}]}
  b: {line1: [大河童 ガタラ], hearts: [独火魔]}
expect:
  position:
    a: {line1: [{card: 大河童 ガタラ, power: 10000}]}
    b: {line1: [{card: 大河童 ガタラ, power: 6000}]}
