"""The `midnight` command. Each subcommand imports what it needs when it runs, so that start-up is quick."""

import io
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout

import typer

from engine.cli import arena, play, replay, scores, show, simulate
from engine.cli import pack as pack_commands
from engine.cli.options import PackFolders
from engine.errors import UnknownNameError, UserError
from engine.runs.plain_text import plain_text
from engine.ui.streams import Rewriting

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (play.play, replay.replay, scores.scores, show.show, arena.arena, simulate.simulate):
    app.command()(command)
app.add_typer(pack_commands.app, name="pack")


@app.callback(invoke_without_command=True)
def title_screen(context: typer.Context, pack: PackFolders = None) -> None:
    """Midnight Throne. With no command, opens the window at the title screen."""
    if context.invoked_subcommand is None:
        play.open_title_screen(pack or [])
    elif pack:
        raise typer.BadParameter("put it after the command's name", param_hint="--pack")


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8-sig" if stream is sys.stdin else "utf-8", errors="replace")
    with (
        redirect_stdout(Rewriting(sys.stdout, plain_text)),
        redirect_stderr(Rewriting(sys.stderr, plain_text)),
    ):
        _run_command()


def _run_command() -> None:
    try:
        app(prog_name="midnight")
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
