# round.time_up: both end on two hearts. Seat a has more cards in lines and would lead next,
# but under-cards are no holobito (4.9.3.7).
title: With hearts level when time is up, the seat with more holobito wins
rulebook: holobeat
position:
  step: battle
  a: {line1: [Jr.赤えい, ユウキと鬼熊師匠, かたきらうわ], hearts: [かたきらうわ, かたきらうわ, かたきらうわ], deck: [かたきらうわ]}
  b: {line1: [Jr.赤えい], line2: [かたきらうわ], hearts: [かたきらうわ, かたきらうわ], deck: [かたきらうわ]}
moves:
  - a: time_up
  # Round 2: line 1 ties, and line 2 downs a heart.
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  # Round 3: each passes in the charge and main steps.
  - b: pass
  - b: pass
  - a: pass
  - a: pass
  # Line 1 ties again, and line 2 breaks the heart.
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - a: {keep: かたきらうわ}
expect:
  refusal: null
  winner: b
  position: {round: 3, a: {hearts: 2}, b: {hearts: 2}}
  cites: [round.time_up]
