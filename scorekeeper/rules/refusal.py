"""The exception for anything that a player asks for and cannot have."""


class Refused(Exception):
    """Something that cannot be done. The message is for the player, and says what to do next."""

    def __init__(self, message: str, *, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field  # the form field to show it beside
