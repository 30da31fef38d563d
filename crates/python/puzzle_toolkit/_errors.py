"""What goes wrong."""


class Error(Exception):
    """A job gave no result. `cause` is the bare reason, and `line` the line at fault, from 1."""

    def __init__(self, message: str, cause: str | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.cause = message if cause is None else cause
        self.line = line


class InputError(Error, ValueError):
    """The input or an argument cannot be used."""


class LimitError(Error):
    """The work reached `time_limit` or `memory_limit`."""


class Note(UserWarning):
    """Something was skipped or assumed, or will take long."""
