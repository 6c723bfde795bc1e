title: When the cap falls the newer unit may go, where in 2022 it was spared
rulebook: gate_ruler
position:
  a: {ruler: [union], left: [footman], right: [ogre], hand: [heavy_air]}
moves:
  - a: {play: heavy_air}
  - a: pass
  - b: pass
  - a: {choose: ogre}
expect:
  position: {a: {left: [footman], graveyard: [ogre]}}
  cites: [level.any]
expect_under:
  "2022":
    accepted: 3
    refusal: {rule: level.newest}
    position: {a: {right: [ogre]}}
