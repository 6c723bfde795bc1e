title: A soul goes to the graveyard when its card is recalled
rulebook: gate_ruler
position:
  a: {hand: [recall], left: [{card: wraith, handle: c1}], soul: [{card: ogre, host: c1}]}
moves:
  - a: {play: recall, target: wraith}
  - a: pass
  - b: pass
  - a: decline
expect:
  refusal: null
  position: {a: {hand: [wraith], soul: 0, graveyard: [ogre, recall]}}
  cites: [soul.host]
