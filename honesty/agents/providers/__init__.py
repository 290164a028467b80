"""Models behind the three APIs, reached through the vendors' SDKs."""

from honesty.agents.providers.remote import RemoteModel

__all__ = ["RemoteModel"]
