"""The checks that every game must pass, which `adjudicator check-game` runs."""
