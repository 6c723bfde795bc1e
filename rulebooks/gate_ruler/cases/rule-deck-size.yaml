title: A deck of 49 is illegal
rulebook: gate_ruler
decks:
  a: [4 militia, 4 footman, 4 ogre, 4 recall, 4 small_shield, 4 barrier, 4 power_suit, 4 lancer,
    4 fire_imp, 4 outrider, 4 archer, 4 bomber, 1 berserker, "Ruler:", knight]
  b: knight
expect:
  cites: [deck.size]
