"""What several commands use: flags, printing, files, and calls to a server."""
