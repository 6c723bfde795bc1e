"""Matches in words for people, in English and Japanese."""
