title: Being playable from the graveyard leaves a card's timing alone
rulebook: gate_ruler
position:
  step: end
  a: {graveyard: [embers]}
  b: {left: [ogre]}
moves:
  - a: {play: embers, target: ogre}
expect:
  refusal: {rule: play.timing}
