title: Songbird does what its text says
rulebook: fairy_tale
position:
  step: attack
  a: {field: [moss_stag]}
  b: {field: [songbird]}
moves:
  - a: {attack: [moss_stag]}
  - a: pass
  - b: pass
  - b: {block: [songbird>moss_stag]}
expect:
  accepted: 3
  refusal: {rule: combat.block}
  position:
    b: {life: 40}
