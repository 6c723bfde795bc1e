title: Over the cap by Viral Disease, the Union may give up its own unit
rulebook: gate_ruler
position:
  a: {ruler: [union], set: [virus], left: [{card: sakuyahime, entered: 1}]}
  b: {left: [{card: sonic_voltage, entered: 2}]}
moves:
  - a: {play: virus, target: sonic_voltage}
  - a: pass
  - b: pass
  - a: {place: right}
  - a: {choose: sakuyahime}
expect:
  position: {a: {right: [sonic_voltage], graveyard: [virus, sakuyahime]}}
  cites: [level.over]
