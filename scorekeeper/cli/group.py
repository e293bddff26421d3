"""What happens around every subcommand."""

import io
import sys
from typing import Any

import click
from click.core import ParameterSource
from msgspec import MsgspecError
from sqlalchemy.exc import DBAPIError

from scorekeeper.cli.sheets import with_flags
from scorekeeper.db.errors import DATABASE_FAILURES, SetupError, reason_for
from scorekeeper.rules.refusal import Refused
from scorekeeper.sheets.errors import Ambiguous


class Command(click.Group):
    """Turns what the host can put right into one line, with no traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")  # names can be in any script
        # Options count whether they come before the subcommand or after it.
        given = {
            name: value
            for name, value in ctx.params.items()
            if ctx.get_parameter_source(name) is ParameterSource.COMMANDLINE
        }
        ctx.default_map = dict.fromkeys(self.commands, given)
        try:
            return super().invoke(ctx)
        except Ambiguous as question:
            raise click.ClickException(with_flags(question)) from question
        except (SetupError, Refused) as error:
            raise click.ClickException(str(error)) from error
        except (*DATABASE_FAILURES, DBAPIError, MsgspecError) as error:
            raise click.ClickException(f"The database failed: {reason_for(error)}") from error
