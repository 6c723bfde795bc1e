title: The three Exceeds must differ
rulebook: fairy_tale
cards:
  - {name: 試験の奥義, type: exceed, world: fableune, effect: [{do: damage_player, amount: 5}]}
  - {name: 試験の国, type: world, world: fableune, abilities: [{activate: {cost: 1}, effect: [{do: gain, amount: 2}]}]}
decks:
  a: [3 森に迎えられた姫、スノウ, 3 妖精の帳, "ワールド: 試験の国", "エクシード: 物語は終わらない", "エクシード: 物語は終わらない", "エクシード: 試験の奥義"]
  b: ignaria
expect:
  cites: [deck.exceeds]
