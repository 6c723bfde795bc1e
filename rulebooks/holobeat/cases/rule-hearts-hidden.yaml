title: Naming a heart is refused like any card that is not in the hand
rulebook: holobeat
position:
  step: charge
  a: {hand: [雷獣 レオ], hearts: [独火魔]}
moves:
  - a: {charge: 独火魔}
expect:
  accepted: 0
  refusal: {rule: summon.charge}
