title: A tie hurts both holobito and neither player, and swaps the lead
rulebook: holobeat
position:
  step: battle
  a: {line1: [雷獣 レオ], hearts: [独火魔]}
  b: {line1: [とうふ小僧], hearts: [独火魔], deck: [独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position: {round: 3, lead: b, a: {line1: [{card: 雷獣 レオ, down: true}], hearts: [{card: 独火魔, down: false}]}, b: {line1: [{card: とうふ小僧, down: true}], hearts: [{card: 独火魔, down: false}]}}
  cites: [battle.tie, round.lead]
