title: 再誕 is refused at 1 life
rulebook: fairy_tale
position:
  a: {life: 1, exceeds: [物語は終わらない]}
moves:
  - a: {liberate: 物語は終わらない}
expect:
  accepted: 0
  refusal: {rule: liberation.rebirth}
