"""Who may do what: the keyring, signing keys, judges and tokens."""
