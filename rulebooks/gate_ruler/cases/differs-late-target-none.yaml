title: A card that draws and then chooses needs no enemy, but did in 2022
rulebook: gate_ruler
position:
  a: {hand: [snipe]}
moves:
  - a: {play: snipe}
  - a: pass
  - b: pass
expect:
  position: {gate: 0, a: {hand: [militia], graveyard: [snipe]}}
  cites: [target.late]
expect_under:
  "2022":
    accepted: 0
    refusal: {rule: target.choose}
