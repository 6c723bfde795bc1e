title: A unit enters the zone named for it
rulebook: gate_ruler
position:
  a: {hand: [footman]}
moves:
  - a: {play: footman, zone: right}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [], right: [footman], energy: 2, summons: 1}}
  cites: [play.cost]
