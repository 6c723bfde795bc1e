title: Bottomless Well slows its neighbours and raises the maximum hand
rulebook: grid_battle
position:
  nw: [{card: old-well, owner: a}]
  north: [{card: errand-runner, owner: b}]
  se: [{card: errand-runner, owner: b}]
expect:
  position:
    north: [{card: errand-runner, speed: 2}]
    se: [{card: errand-runner, speed: 3}]
    a: {reload_to: 6}
