title: Twenty copies of one card break both deck rules
rulebook: holobeat
decks: {a: [20 レオまる]}
expect: {cites: [deck.size, deck.copies]}
