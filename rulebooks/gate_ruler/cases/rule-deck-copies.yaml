title: A fifth copy is illegal
rulebook: gate_ruler
decks:
  a: [5 wildfire, 4 militia, 4 footman, 4 ogre, 4 recall, 4 small_shield, 4 barrier, 4 power_suit,
    4 lancer, 4 fire_imp, 4 outrider, 4 archer, 1 bomber, "Ruler:", knight]
  b: knight
expect:
  cites: [deck.copies]
