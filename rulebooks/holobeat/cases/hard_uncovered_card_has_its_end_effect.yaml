title: A card uncovered by the battle's damage is in the line at the end, so its battle-end effect recovers it
rulebook: holobeat
position:
  step: battle
  a: {line1: [えんらムッシュ], line2: [かたきらうわ]}
  b: {line1: [脅合 三本タダタラ, ヒナタを導く七尾], hearts: [独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    line: 2
    b: {line1: [{card: ヒナタを導く七尾, down: false}], hand: [脅合 三本タダタラ]}
