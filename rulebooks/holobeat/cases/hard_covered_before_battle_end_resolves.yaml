title: A battle-end effect that is still waiting lapses when its holobito is overbeaten
rulebook: holobeat
cards:
  - {name: 追い打ち鬼, kind: holobito, colours: [red], cost: 5, power: 9000, trigger: over, abilities: [{when: battle_end, effect: [{do: damage_player}]}]}
position:
  step: battle
  a: {line1: [追い打ち鬼], line2: [かたきらうわ]}
  b: {line1: [妖狐 七尾], ena: [{card: かたきらうわ, used: true}], hearts: [ハグレ犬神]}
moves:
  - a: pass
  - b: pass
  - b: {overbeat: ハグレ犬神, onto: line1}
expect:
  refusal: null
  position: {line: 2, b: {line1: [ハグレ犬神, 妖狐 七尾], ena: [{card: かたきらうわ, used: true}]}}
