"""Live matches: kept in memory, saved in shared commits, and timed."""
