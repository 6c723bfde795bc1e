"""Rules on one input of a match: moves, clocks and judges' acts; and each viewer's share of it."""
