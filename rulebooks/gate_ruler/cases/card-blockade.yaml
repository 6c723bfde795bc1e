title: Under Blockade the opponent can't summon
rulebook: gate_ruler
position:
  a: {hand: [ogre]}
  b: {hand: [blockade]}
moves:
  - a: pass
  - b: {play: blockade}
  - b: pass
  - a: pass
  - a: {play: ogre}
expect:
  accepted: 4
  refusal: {rule: entry.forbidden}
