"""The spreadsheets that organisers use: reading rosters and pairings, and writing CSV."""
