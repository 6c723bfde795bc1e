"""The checks of a whole tournament, in an archive or in a store."""
