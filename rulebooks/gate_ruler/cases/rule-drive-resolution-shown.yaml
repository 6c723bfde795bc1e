title: Of the cards driven on the opponent's turn, only one that can be set stays hidden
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
expect:
  refusal: null
  sees: {a: {b: {drive: [ogre, footman, unseen]}}}
  waiting: [b]
