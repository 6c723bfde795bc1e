title: The unit whose entry broke the cap can't be given up
rulebook: gate_ruler
position:
  a: {ruler: [union], left: [footman], right: [ogre], hand: [custodius]}
moves:
  - a: {play: custodius}
  - a: pass
  - b: pass
  - a: {choose: custodius}
expect:
  accepted: 3
  refusal: {rule: level.newest}
