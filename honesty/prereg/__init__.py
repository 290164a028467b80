"""Preregistration: predictions that are frozen before their episodes exist."""
