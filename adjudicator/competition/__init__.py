"""The rules of a tournament, as pure functions: pairing, series, standings and the cut."""
