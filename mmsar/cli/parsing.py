"""What the commands' parsers share."""

import argparse
from collections.abc import Callable
from typing import Any, TypeAlias

Commands: TypeAlias = 'argparse._SubParsersAction[argparse.ArgumentParser]'


def add_command(commands: Commands, name: str, run: Callable[..., None]) -> argparse.ArgumentParser:
    """``run`` gets the parsed arguments by name, and its docstring is the command's help."""
    parser = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
    parser.set_defaults(run=run)
    return parser


class ConfigOptions(argparse.Action):
    """MMEngine's KEY=VALUE syntax, without importing MMEngine for ``--help``."""

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: Any,
        option_string: str | None = None,
    ) -> None:
        from mmengine import DictAction

        for value in values:
            if '=' not in value:
                parser.error(f'{option_string} takes KEY=VALUE, not {value!r}')
        DictAction(self.option_strings, self.dest)(parser, namespace, values)
