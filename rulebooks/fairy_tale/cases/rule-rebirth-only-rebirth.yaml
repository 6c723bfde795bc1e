title: At 0 life an ordinary Exceed can't be liberated
rulebook: fairy_tale
cards:
  - {name: 試験の雷, type: action, quick: true, effect: [{do: damage_player, amount: 8}]}
position:
  a: {hand: [試験の雷]}
  b: {life: 8, exceeds: [イグナリア・イグニッション]}
moves:
  - a: {play: 試験の雷}
  - a: pass
  - b: pass
  - b: {liberate: イグナリア・イグニッション}
expect:
  accepted: 3
  refusal: {rule: liberation.rebirth}
