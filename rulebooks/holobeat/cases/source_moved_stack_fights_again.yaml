# 4.9.3.6: the stack moves whole, and line 1's waza stays behind. 6.3: line 2 has its own battle.
title: 翅けげん overbeats the loser, moves to line 2 and ties there without the waza
rulebook: holobeat
position:
  step: battle
  a: {line1: [樹霊千年 巨ダマ], line2: [かたきらうわ], line3: [かたきらうわ]}
  b:
    line1: [つくものジャンボ]
    hand: [翠炎よ、燃えさかれ！]
    ena: [つくものジャンボ, つくものジャンボ]
    hearts: [{card: 翅けげん, down: true}, つくものジャンボ]
moves:
  - a: pass
  - b: {waza: 翠炎よ、燃えさかれ！}
  - a: pass
  - b: pass
  - b: {overbeat: 翅けげん, onto: line1}
  - b: {choose: [a.line2]}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    line: 3
    a: {line2: [{card: かたきらうわ, down: true}]}
    b: {line1: 0, line2: [{card: 翅けげん, down: true}, つくものジャンボ], hearts: [{card: つくものジャンボ, down: false}]}
