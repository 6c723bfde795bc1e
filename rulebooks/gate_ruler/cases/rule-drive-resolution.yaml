title: Cards driven on the opponent's turn are summoned and set at once
rulebook: gate_ruler
cards:
  - {name: 伏兵, type: event, timing: instant, effect: [{do: drive, count: 3}]}
position:
  b: {ruler: [apprentice], set: [伏兵], deck: [ogre, footman, pitfall, militia]}
moves:
  - a: pass
  - b: {play: 伏兵}
  - b: pass
  - a: pass
  - b: {play: ogre}
  - b: {play: footman}
  - b: {set: pitfall}
expect:
  refusal: null
  position: {step: main, gate: 0, b: {left: [ogre], right: [footman], set: [pitfall], drive: 0}}
  waiting: [a]
  cites: [drive.resolution]
