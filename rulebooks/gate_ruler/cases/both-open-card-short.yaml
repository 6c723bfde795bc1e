title: An open card is played with no energy and no summon right left
rulebook: gate_ruler
position:
  a: {hand: [dragon_scout], deck: [stray_ghost, militia], energy: 0, summons: 0}
moves:
  - a: {play: dragon_scout}
  - a: pass
  - b: pass
  - a: {use: [], zone: right}
expect:
  position: {a: {right: [stray_ghost], hand: [], energy: 0}}
  cites: [keyword.open_card]
