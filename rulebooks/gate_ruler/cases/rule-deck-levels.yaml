title: An Apprentice's deck with 51 levels is illegal
rulebook: gate_ruler
decks:
  a: [4 wildfire, 4 custodius, 1 sakuyahime, 4 ogre, 4 footman, 4 power_suit, 4 lancer, 4 outrider,
    4 archer, 4 bomber, 4 militia, 4 recall, 4 barrier, 1 small_shield, "Ruler:", apprentice]
  b: knight
expect:
  cites: [deck.levels]
