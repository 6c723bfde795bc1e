"""The web pages: `static/` is served as it is, and a replay or a report is packed as one file."""
