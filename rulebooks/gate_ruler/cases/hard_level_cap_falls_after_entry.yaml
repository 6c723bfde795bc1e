title: When the cap falls just after a legal summon, the new unit is no longer spared
rulebook: gate_ruler
position:
  a: {ruler: [union], hand: [ogre, heavy_air], left: [bomber]}
moves:
  - a: {play: ogre, zone: right}
  - a: pass
  - b: pass
  - a: {play: heavy_air}
  - a: pass
  - b: pass
  - a: {choose: ogre}
expect:
  refusal: null
  position: {a: {left: [bomber], right: 0, graveyard: [ogre]}}
expect_under:
  "2022":
    accepted: 6
    refusal: {rule: level.newest}
