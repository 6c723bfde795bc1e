title: Unlimited rights aren't used up
rulebook: gate_ruler
position:
  a: {ruler: [apprentice], drive: [militia, footman, ogre]}
moves:
  - a: {play: militia}
  - a: pass
  - b: pass
  - a: {play: footman}
  - a: pass
  - b: pass
  - a: {play: ogre}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [militia], right: [footman], defence: [ogre]}}
