title: Immunity to battle damage doesn't stop a bolt
rulebook: gate_ruler
position:
  a: {hand: [fire_bolt]}
  b: {left: [iron_golem]}
moves:
  - a: {play: fire_bolt, target: iron_golem}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {b: {graveyard: [iron_golem]}}
  cites: [destroy.condition]
