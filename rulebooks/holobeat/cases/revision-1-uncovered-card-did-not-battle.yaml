title: In revision 1, a card uncovered by the battle's damage is down, and has no battle-end effect of its own
rulebook: holobeat
revision: 1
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
    b: {line1: [{card: ヒナタを導く七尾, down: true}], hand: [脅合 三本タダタラ]}
