# 8.4.3: the バリア holds though the damage destroys it. The leader is the winner of line 1.
title: A down けうけげん is destroyed, and still saves a player with no hearts
rulebook: holobeat
position:
  step: battle
  a: {line1: [えんらマダム]}
  b: {line1: [{card: けうけげん, down: true}], line2: [つくものジャンボ]}
moves:
  - a: pass
  - b: pass
expect:
  refusal: null
  winner: null
  position: {line: 2, next_lead: a, b: {line1: 0, graveyard: [けうけげん]}}
