title: With one card left, 再誕 may draw just that one
rulebook: fairy_tale
cards:
  - {name: 試験の雷, type: action, quick: true, effect: [{do: damage_player, amount: 8}]}
position:
  a: {hand: [試験の雷]}
  b: {life: 3, exceeds: [物語は終わらない], deck: [妖精の帳]}
moves:
  - a: {play: 試験の雷}
  - a: pass
  - b: pass
  - b: {liberate: 物語は終わらない}
  - b: {draw: 1}
expect:
  refusal: null
  position: {b: {life: 10, hand: 1, deck: 0}}
  winner: null
