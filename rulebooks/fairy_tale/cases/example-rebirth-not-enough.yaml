title: 再誕 at -15 reaches only 0 and still loses
rulebook: fairy_tale
position:
  b: {life: -15, exceeds: [物語は終わらない], deck: [妖精の帳, 妖精の帳, 妖精の帳]}
moves:
  - b: {liberate: 物語は終わらない}
  - b: {draw: 0}
expect:
  refusal: null
  position: {b: {life: 0}}
  winner: a
  cites: [lose.life]
