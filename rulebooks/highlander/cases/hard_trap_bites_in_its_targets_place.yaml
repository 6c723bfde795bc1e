title: The 3 that 罠 writes in is lost when the changed card resolves, so a heal between the two saves its player
rulebook: highlander
position:
  a: {life: 3, hand: [盗, 実]}
  b: {hand: [罠]}
  deck: [剣]
moves:
  - a: {play: 盗}
  - b: pass
  - a: {play: 実}
  - b: {play: 罠, target: 盗}
  - a: pass
  - b: pass
expect:
  refusal: null
  winner: null
  position: {a: {life: 1, hand: []}, deck: [剣, 罠, 実, 盗]}
