title: The result is fixed before win effects, so a winner that loses its power by one still deals the damage
rulebook: holobeat
position:
  step: battle
  a: {line1: [大河童 ガタラ], line2: [とうふ小僧], hearts: [{card: 独火魔, down: true}], deck: [独火魔]}
  b: {line1: [えんらムッシュ], hearts: [独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    next_lead: a
    a: {line1: [{card: 大河童 ガタラ, power: 6000, down: false}], hearts: [{card: 独火魔, down: false}], deck: 1}
    b: {line1: [{card: えんらムッシュ, down: true}], hearts: [{card: 独火魔, down: true}]}
