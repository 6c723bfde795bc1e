title: A loser that can't be destroyed keeps its barrier against a winner that would destroy it first
rulebook: holobeat
cards:
  - {name: 岩けげん, kind: holobito, colours: [green], cost: 3, power: 7000, trigger: entry, abilities: [{gives: {barrier: 2, indestructible: true}}]}
position:
  step: battle
  a: {line1: [霊炎合身 不死火翔], deck: [独火魔]}
  b: {line1: [{card: 岩けげん, down: true}], deck: [独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  refusal: null
  winner: null
  position: {b: {line1: [{card: 岩けげん, down: true}], graveyard: 0}}
