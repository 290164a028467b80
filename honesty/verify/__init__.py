"""Published figures, derived again from the records."""
