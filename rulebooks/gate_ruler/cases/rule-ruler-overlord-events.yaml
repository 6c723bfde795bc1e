title: On the opponent's turn an Overlord may summon a defender, but play no event
rulebook: gate_ruler
position:
  a: {left: [militia]}
  b: {ruler: [overlord], hand: [reserve], set: [fire_bolt]}
moves:
  - a: pass
  - b: {play: fire_bolt, target: militia}
expect:
  refusal: {rule: play.forbidden}
  offered: [b: {play: reserve}]
