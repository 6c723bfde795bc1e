title: An attacker that changes sides stops attacking
rulebook: gate_ruler
cards:
  - {name: 買収, id: bribe, type: event, timing: instant, target: {in: units, whose: opponent},
    effect: [{do: control, cards: target}]}
position:
  step: declare
  a: {left: [footman]}
  b: {hand: [bribe]}
moves:
  - a: {attack: footman, target: b.ruler}
  - a: pass
  - b: {play: bribe, target: footman}
  - b: pass
  - a: pass
  - b: {place: left}
expect:
  position: {b: {left: [{card: footman, attacking: false}]}}
  cites: [attack.moved]
