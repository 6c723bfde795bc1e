"""A referee for card games. Only `adjudicator.client` is public; the rest is internal."""

__version__ = "1.0.0"
