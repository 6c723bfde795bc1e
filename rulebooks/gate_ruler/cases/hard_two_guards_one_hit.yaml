title: Two guards against the next damage are both spent on one hit, so the same effect's second lands
rulebook: gate_ruler@2023-01-27
cards:
  - name: 連撃
    id: flurry
    type: event
    level: 0
    target: {in: units, whose: opponent}
    effect: [{do: damage, cards: target, amount: 9}, {do: damage, cards: target, amount: 2}]
  - name: 身代わり
    id: decoy
    type: event
    level: 0
    timing: damage
    target: units
    effect: [{do: modify, cards: target, gives: {next_negated: true}}]
position:
  a: {hand: [flurry]}
  b: {hand: [decoy, decoy], left: [ogre]}
moves:
  - a: {play: flurry, target: ogre}
  - a: pass
  - b: {play: decoy, target: ogre}
  - b: {play: decoy, target: ogre}
  - b: pass
  - a: pass
expect:
  refusal: null
  position: {b: {left: [{card: ogre, damage: 2}]}}
