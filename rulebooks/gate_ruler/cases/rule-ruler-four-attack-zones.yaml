title: A ruler with four attack zones summons to a third, and attacks from it
rulebook: gate_ruler
cards:
  - name: 四刃
    type: ruler
    rules: {life: 10, hand: 2, attack_zones: 4, defence_zones: 0}
position:
  a: {ruler: [四刃], hand: [ogre], left: [militia], right: [militia]}
  b: {left: [footman]}
moves:
  - a: {play: ogre}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {attack: ogre, target: footman}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - pass until the gate is empty
expect:
  refusal: null
  position: {a: {far_left: [ogre]}, b: {graveyard: [footman]}}
