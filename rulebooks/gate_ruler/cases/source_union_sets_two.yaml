# U-21: events only from the set zone, and 2 sets a turn.
title: A Union that has set two events can neither set nor play a third
rulebook: gate_ruler
position:
  a: {ruler: [union], hand: [muster, laminate, dragon_scout, ogre]}
moves:
  - a: {set: muster}
  - a: {set: laminate}
expect:
  refusal: null
  offered: [a: {play: ogre}]
  not_offered: [a: {set: dragon_scout}, a: {play: dragon_scout}, a: {play: muster}]
