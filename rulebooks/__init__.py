"""One folder per game. The service finds them by looking here."""
