title: Lethal damage destroys before the same effect raises HP, but not in 2022
rulebook: gate_ruler
position:
  a: {hand: [tempering], left: [militia]}
moves:
  - a: {play: tempering, target: militia}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {left: [], graveyard: [militia, tempering]}}
  cites: [destroy.condition]
expect_under:
  "2022":
    position: {a: {left: [{card: militia, damage: 2, hp: 5}]}}
    cites: [damage.deal]
