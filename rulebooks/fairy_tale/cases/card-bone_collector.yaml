title: Bone-Picking Witch does what its text says
rulebook: fairy_tale
position:
  a:
    graveyard: [cinder_hound]
    hand: [bone_collector]
    factors: [grave_crow, cinder_hound]
moves:
  - a: {play: bone_collector}
  - a: pass
  - b: pass
  - a: {choose: [cinder_hound]}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {graveyard: 0, hand: [cinder_hound]}
