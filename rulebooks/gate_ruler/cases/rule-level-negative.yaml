title: A level below 0 is 2 or less
rulebook: gate_ruler
cards:
  - {name: 厄病神, type: unit, level: -2, atk: 1, hp: 1}
position:
  a: {ruler: [union], set: [virus], left: [sakuyahime]}
  b: {left: [厄病神]}
moves:
  - a: {play: virus, target: 厄病神}
  - a: pass
  - b: pass
  - a: {place: right}
expect:
  refusal: null
  position: {a: {left: [sakuyahime], right: [厄病神]}}
