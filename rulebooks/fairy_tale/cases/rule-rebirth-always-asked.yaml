title: A player with no 再誕 is asked all the same, since Exceeds are hidden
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
expect:
  refusal: null
  waiting: [b]
  winner: null
  cites: [liberation.rebirth_asked]
