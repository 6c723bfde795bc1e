title: A stolen unit brings its soul and doesn't enter again
rulebook: gate_ruler
position:
  a: {hand: [virus]}
  b: {left: [{card: wraith, handle: c1}], soul: [{card: ogre, host: c1}]}
moves:
  - a: {play: virus, target: wraith}
  - a: pass
  - b: pass
  - a: {place: defence}
expect:
  position: {gate: 0, a: {defence: [wraith], soul: [ogre], deck: 10}, b: {left: [], soul: []}}
  cites: [control.gain]
