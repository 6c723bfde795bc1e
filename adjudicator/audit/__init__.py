"""Checks a log, a bundle or receipts, and reports what it finds."""
