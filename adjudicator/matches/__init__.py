"""Live matches: one event-sourced aggregate each, kept in memory and saved together."""
