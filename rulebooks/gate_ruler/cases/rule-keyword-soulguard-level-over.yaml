title: A unit that ソウルガード keeps still counts against the level cap
rulebook: gate_ruler
position:
  a:
    ruler: [union]
    left: [{card: wraith, handle: c1}]
    right: [ogre]
    defence: [iron_golem]
    soul: [{card: militia, host: c1}]
moves:
  - a: {choose: wraith}
  - a: {choose: militia}
  - a: {choose: ogre}
expect:
  refusal: null
  position: {a: {left: [wraith], right: [], graveyard: [militia, ogre]}}
