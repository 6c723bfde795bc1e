title: A bonus doesn't turn unlimited rights into one
rulebook: gate_ruler
position:
  a: {ruler: [apprentice], drive: [muster, militia, footman]}
moves:
  - a: {play: muster}
  - a: pass
  - b: pass
  - a: {play: militia}
  - a: pass
  - b: pass
  - a: {play: footman}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [militia], right: [footman]}}
