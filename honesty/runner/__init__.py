"""Plans episodes, plays them and keeps what they produce."""

from honesty.runner.episode import PLAIN, Limits, play

__all__ = ["PLAIN", "Limits", "play"]
