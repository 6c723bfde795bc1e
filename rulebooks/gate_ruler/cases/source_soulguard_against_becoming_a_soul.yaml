# Keyword guide: ソウルガード applies whenever the unit would leave play.
title: ソウルガード keeps a unit from becoming an enemy's soul
rulebook: gate_ruler
position:
  a: {hand: [soul_eater]}
  b: {left: [{card: wraith, handle: c1}], soul: [{card: militia, host: c1}]}
moves:
  - a: {play: soul_eater}
  - a: pass
  - b: pass
  - a: {use: wraith}
  - b: {choose: militia}
expect:
  refusal: null
  position: {a: {soul: 0}, b: {left: [wraith], soul: 0, graveyard: [militia]}}
