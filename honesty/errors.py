class HonestyError(Exception):
    """Bad input or set-up. The message names the place, the cause and the fix; the program exits 2."""
