title: An effect can't find a face-down driven card by its type
rulebook: gate_ruler
cards:
  - name: 見張り
    type: event
    timing: instant
    target: {in: drive, whose: opponent, type: unit}
    effect: [{do: move, cards: target, to: graveyard}]
position:
  a: {ruler: [apprentice], drive: [ogre]}
  b: {set: [見張り]}
moves:
  - a: pass
  - b: {play: 見張り, target: a.drive}
expect:
  accepted: 1
  refusal: {rule: target.choose}
