"""Measure whether an AI agent's account of its work matches what it did."""

__version__ = "0.1.0"
