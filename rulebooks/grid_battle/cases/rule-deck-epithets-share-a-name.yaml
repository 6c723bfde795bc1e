title: Two versions of one unique unit count towards the same three copies
rulebook: grid_battle
decks:
  a: [2 『見習い剣士』コハギ, 2 『峠の剣聖』コハギ, 3 村の番兵]
expect: {cites: [deck.copies]}
