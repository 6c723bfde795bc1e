title: A stolen unit isn't the newest just for changing sides
rulebook: gate_ruler
position:
  a: {ruler: [union], set: [virus], left: [{card: sakuyahime, entered: 2}]}
  b: {left: [{card: sonic_voltage, entered: 1}]}
moves:
  - a: {play: virus, target: sonic_voltage}
  - a: pass
  - b: pass
  - a: {place: right}
  - a: {choose: sonic_voltage}
expect:
  position: {a: {left: [sakuyahime], right: []}, b: {graveyard: [sonic_voltage]}}
