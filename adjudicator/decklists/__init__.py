"""Reads deck lists as people write them."""
