"""What two or more games share: the effect vocabulary.

A game subclasses these pieces to add its own places, traits and verbs. Stored matches hold cards
written in this vocabulary, so a word, once released, keeps its meaning.
"""
