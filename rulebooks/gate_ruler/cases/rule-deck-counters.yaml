title: A seventeenth card with CNT is illegal
rulebook: gate_ruler
cards:
  - {name: 見張り, id: lookout, type: unit, hp: 1, abilities: [{when: counter, effect: [{do: draw}]}]}
  - {name: 伝令, id: runner, type: unit, hp: 1, abilities: [{when: counter, effect: [{do: draw}]}]}
decks:
  a: [4 fire_bolt, 4 first_aid, 4 dragon_scout, 4 lookout, 1 runner, 4 militia, 4 footman, 4 ogre,
    4 recall, 4 small_shield, 4 barrier, 4 power_suit, 4 lancer, 1 fire_imp, "Ruler:", knight]
  b: knight
expect:
  cites: [deck.counters]
