"""The log of a match: its entries, their hash chain and receipts, and the audit."""
