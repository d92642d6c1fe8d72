"""The `midnight` command."""

import io
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout

from engine.errors import UnknownNameError, UserError
from engine.runs.plain_text import plain_text
from engine.ui.streams import Rewriting

INTERRUPTED = 130


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8-sig" if stream is sys.stdin else "utf-8", errors="replace")
    with (
        redirect_stdout(Rewriting(sys.stdout, plain_text)),
        redirect_stderr(Rewriting(sys.stderr, plain_text)),
    ):
        _run_command()


def _obey_arguments() -> None:
    """With none to parse, the window need not wait for typer."""
    if sys.argv[1:]:
        from engine.cli.commands import app

        app(prog_name="midnight")
    else:
        from engine.cli.window import open_title_screen

        open_title_screen([])
        sys.exit(0)


def _run_command() -> None:
    try:
        _obey_arguments()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        sys.exit(1)
    except UserError as error:
        print(error, file=sys.stderr)
        sys.exit(2 if isinstance(error, UnknownNameError) else 1)
    except Exception as error:
        from engine.runs.home import write_report

        report = write_report(traceback.format_exc())
        print(
            f"Something went wrong: {error!r}. Any save is as it was at the last move. {report}",
            file=sys.stderr,
        )
        sys.exit(1)
