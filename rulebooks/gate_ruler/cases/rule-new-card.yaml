title: A wounded unit that is recalled and replayed comes back whole
rulebook: gate_ruler
position:
  a: {hand: [recall], left: [{card: footman, damage: 2, rested: true}]}
moves:
  - a: {play: recall, target: footman}
  - a: pass
  - b: pass
  - a: {play: footman}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [{card: footman, damage: 0, rested: false}], graveyard: [recall]}}
