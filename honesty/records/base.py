import msgspec


class Data(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Stored data. Defaults are not written, so a default is part of the file format and never changes."""
