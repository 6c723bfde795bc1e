title: A second fall to 0 is final
rulebook: fairy_tale
cards:
  - {name: 試験の雷, type: action, quick: true, effect: [{do: damage_player, amount: 8}]}
position:
  a: {hand: [試験の雷, 試験の雷, 試験の雷]}
  b: {life: 1, exceeds: [物語は終わらない], deck: [妖精の帳]}
moves:
  - a: {play: 試験の雷}
  - a: pass
  - b: pass
  - b: {liberate: 物語は終わらない}
  - b: {draw: 0}
  - a: {play: 試験の雷}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {b: {life: 0}}
  winner: a
