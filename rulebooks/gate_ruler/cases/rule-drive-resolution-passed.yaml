title: What a drive resolution leaves unused is lost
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
  - b: pass
expect:
  refusal: null
  position: {b: {drive: 0, graveyard: [伏兵, ogre, footman, pitfall]}}
