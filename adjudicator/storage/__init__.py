"""The stored aggregates. No other package imports eventsourcing or a database driver."""
