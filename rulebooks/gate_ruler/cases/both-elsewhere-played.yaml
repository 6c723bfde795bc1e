title: A card is played from the graveyard at its usual cost
rulebook: gate_ruler
position:
  a: {graveyard: [skeleton]}
moves:
  - a: {play: skeleton}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [skeleton], energy: 2, summons: 1}}
  cites: [play.elsewhere]
