title: 霊炎合身 不死火翔 denies the destroyed holobito its バリア and its loss effect
rulebook: holobeat
position:
  step: battle
  a: {line1: [霊炎合身 不死火翔], hand: [翠炎よ、燃えさかれ！, イツキと怪樹ふるそま], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ], hearts: [独火魔, 独火魔]}
  b: {line1: [首領デカケゲン], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 翠炎よ、燃えさかれ！}
  - b: pass
  - a: {boost: イツキと怪樹ふるそま}
  - b: pass
  - a: pass
expect:
  position:
    a: {hearts: [{card: 独火魔, down: false}, {card: 独火魔, down: false}], check: 0}
    b: {line1: [], graveyard: [首領デカケゲン], hearts: [{card: 独火魔, down: false}], check: 1}
