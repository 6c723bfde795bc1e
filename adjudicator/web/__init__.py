"""The judge's web page: `static/` is served as it is, and `page` packs a replay into one file."""
