"""A referee for card games. `adjudicator.client` and `.sdk` are public; the rest is internal."""

__version__ = "1.1.0"
