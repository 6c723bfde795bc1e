title: A plain unit can't be played from the graveyard
rulebook: gate_ruler
position:
  a: {graveyard: [ogre]}
moves:
  - a: {play: ogre}
expect:
  accepted: 0
  refusal: {rule: play.from}
