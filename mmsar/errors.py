"""The error that the command line shows without a traceback."""


class InputError(ValueError):
    """Something the user gave cannot be used. The message names it, and the remedy if there is one."""
