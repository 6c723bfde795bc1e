"""Finds the games, and reads their files."""
