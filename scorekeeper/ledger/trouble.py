"""Failures of the machine or its set-up, as opposed to a player's mistake."""


class Trouble(Exception):
    """Something for the host to put right. The message is one line, and says how."""
