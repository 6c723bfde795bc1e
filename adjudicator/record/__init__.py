"""The stored format: entries, their hash chain, pinned definitions and bundles."""
