title: Played by instruction, a normal mode works in the end phase
rulebook: gate_ruler
position:
  step: end
  a: {hand: [improvise, two_ways, ogre]}
moves:
  - a: {play: improvise}
  - a: pass
  - b: pass
  - a: {choose: two_ways}
  - a: {use: [], mode: "1"}
expect:
  position: {a: {hand: [ogre, militia], graveyard: [improvise, two_ways]}}
  cites: [play.instructed]
