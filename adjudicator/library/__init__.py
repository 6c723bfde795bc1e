"""Reads rulebooks and users' files from disk."""
