title: Over the cap by Viral Disease, the Union may give up the stolen unit though it is newer
rulebook: gate_ruler
position:
  a: {ruler: [union], set: [virus], left: [{card: sakuyahime, entered: 1}]}
  b: {left: [{card: sonic_voltage, entered: 2}]}
moves:
  - a: {play: virus, target: sonic_voltage}
  - a: pass
  - b: pass
  - a: {place: right}
  - a: {choose: sonic_voltage}
expect:
  position: {a: {left: [sakuyahime], right: []}, b: {graveyard: [sonic_voltage]}}
  cites: [level.any]
expect_under:
  "2022":
    accepted: 4
    refusal: {rule: level.newest}
