# 9.10.3: it inherits the down state. 6.3.2.12: its own damage then destroys the stack.
# 7.4.2.1: the under-card is not destroyed, so it draws nothing.
title: おんぼろ車 uncovered by 脅合 三本タダタラ is down, and destroys itself
rulebook: holobeat
position:
  step: battle
  a: {line1: [えんらムッシュ], line2: [かたきらうわ]}
  b:
    line1: [脅合 三本タダタラ, おんぼろ車, 弾田ダンクとバケゾウリ]
    hearts: [かたきらうわ]
    deck: [かたきらうわ]
moves:
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    line: 2
    b: {line1: 0, hand: [脅合 三本タダタラ], graveyard: [おんぼろ車, 弾田ダンクとバケゾウリ], deck: 1}
