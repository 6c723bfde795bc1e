"""Offline work on a data folder: backup, the move to PostgreSQL and the upgrade check."""
