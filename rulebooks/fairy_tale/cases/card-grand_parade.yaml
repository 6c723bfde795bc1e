title: Parade of Happy Endings does what its text says
rulebook: fairy_tale
position:
  a:
    exceeds: [grand_parade]
    field: [dwarf, dwarf, dwarf, {card: dwarf, fresh: true}]
moves:
  - a: {liberate: grand_parade}
  - a: pass
  - b: pass
  - a: {attack: [dwarf, dwarf, dwarf, dwarf]}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {liberations: 0}
    b: {life: 24}
