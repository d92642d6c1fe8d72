"""The subcommands. Each imports what it needs when it runs, so that start-up is quick."""

import typer

from engine.cli import arena, play, replay, scores, show, simulate
from engine.cli import pack as pack_commands
from engine.cli.options import PackFolders
from engine.cli.window import open_title_screen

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
        open_title_screen(pack or [])
    elif pack:
        raise typer.BadParameter("put it after the command's name", param_hint="--pack")
