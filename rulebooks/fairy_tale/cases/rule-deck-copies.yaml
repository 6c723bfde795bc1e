title: A fourth copy is one too many
rulebook: fairy_tale
cards:
  - {name: 試験の奥義, type: exceed, world: fableune, effect: [{do: damage_player, amount: 5}]}
  - {name: 試験の秘技, type: exceed, world: fableune, requires: {in: field, type: unit}, effect: [{do: gain, amount: 5}]}
  - {name: 試験の国, type: world, world: fableune, abilities: [{activate: {cost: 1}, effect: [{do: gain, amount: 2}]}]}
decks:
  a: [4 森に迎えられた姫、スノウ, 3 妖精の帳, "ワールド: 試験の国", "エクシード: 物語は終わらない", "エクシード: 試験の奥義", "エクシード: 試験の秘技"]
  b: ignaria
expect:
  cites: [deck.copies]
