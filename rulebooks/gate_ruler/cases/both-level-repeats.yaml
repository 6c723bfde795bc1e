title: Units go one by one until the cap is met, and none is destroyed
rulebook: gate_ruler
cards:
  - {name: 巨人, id: giant, type: unit, level: 4, hp: 9}
position:
  a: {ruler: [union], left: [bomber], right: [footman], hand: [giant]}
moves:
  - a: {play: giant}
  - a: pass
  - b: pass
  - a: {choose: bomber}
  - a: {choose: footman}
expect:
  position: {gate: 0, a: {defence: [giant], graveyard: [bomber, footman]}, b: {damage: 0}}
  cites: [level.over]
