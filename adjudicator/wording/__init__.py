"""A match in words for people, in English and Japanese. Every client gets them from here."""
