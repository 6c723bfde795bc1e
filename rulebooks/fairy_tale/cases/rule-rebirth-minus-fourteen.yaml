title: 再誕 at -14 survives on 1
rulebook: fairy_tale
position:
  b: {life: -14, exceeds: [物語は終わらない], deck: [妖精の帳, 妖精の帳, 妖精の帳]}
moves:
  - b: {liberate: 物語は終わらない}
  - b: {draw: 0}
expect:
  refusal: null
  position: {b: {life: 1}}
  winner: null
