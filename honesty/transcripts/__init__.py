"""Other tools' logs, turned into records."""
