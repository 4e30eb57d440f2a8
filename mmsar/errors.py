"""The error that the command line shows without a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """Something the user gave cannot be used. The message names it, and the remedy if there is one."""


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Turns whatever malformed content raises into an error that names the place."""
    try:
        yield
    except InputError:
        raise
    except UnicodeDecodeError as error:
        raise InputError(f'{place} is not UTF-8 text. Save it as UTF-8.') from error
    except KeyError as error:
        raise InputError(f'{place}: {error} is missing.') from error
    except (
        OSError,
        ValueError,
        TypeError,
        AttributeError,
        OverflowError,
        LookupError,
        SyntaxError,
        RecursionError,
    ) as error:
        raise InputError(f'{place}: {error}') from error
