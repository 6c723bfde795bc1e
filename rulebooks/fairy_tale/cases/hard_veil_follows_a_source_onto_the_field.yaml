title: A unit veiled while it waits on the stack deals no damage after it enters
rulebook: fairy_tale
position:
  a: {hand: [magma_drake], factors: [cinder_hound, cinder_hound, cinder_hound]}
  b: {hand: [fairy_veil], deck: [clay_sentry], factors: [lantern_page, moss_stag], field: [dwarf]}
moves:
  - a: {play: magma_drake}
  - a: pass
  - b: {play: fairy_veil, target: magma_drake@stack}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {stack: 0, a: {field: [magma_drake]}, b: {field: [dwarf]}}
  cites: [damage.prevented]
