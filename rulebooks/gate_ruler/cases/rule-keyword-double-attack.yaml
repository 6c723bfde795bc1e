title: Sonic Voltage readies after its first attack but not its second
rulebook: gate_ruler
position:
  step: declare
  a: {left: [sonic_voltage]}
moves:
  - a: {attack: sonic_voltage, target: left}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {attack: sonic_voltage, target: b.ruler}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {left: [{card: sonic_voltage, rested: true}]}, b: {damage: 2}}
  cites: [keyword.double_attack]
