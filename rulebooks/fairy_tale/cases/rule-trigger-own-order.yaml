title: A player orders their own triggers
rulebook: fairy_tale
cards:
  - {name: 試験の鐘, type: relic, abilities: [{when: turn_start, effect: [{do: gain, amount: 1}]}]}
  - {name: 試験の笛, type: relic, abilities: [{when: turn_start, effect: [{do: damage_player, amount: 1}]}]}
position:
  step: start
  a: {field: [試験の鐘, 試験の笛], deck: [妖精の帳, 妖精の帳]}
moves:
  - a: {stack: 試験の笛}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {stack: [{card: 試験の笛, ability: 1}], a: {life: 41}, b: {life: 40}}
  cites: [ability.trigger_order]
