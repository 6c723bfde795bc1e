title: A Wizard readies in its end phase, and its units don't
rulebook: gate_ruler
position:
  step: end
  a: {ruler: [{card: wizard, rested: true}], left: [{card: ogre, rested: true}]}
expect:
  position: {a: {ruler: [{card: wizard, rested: false}], left: [{card: ogre, rested: true}]}}
  cites: [ruler.readies_at_end]
