"""The screens from which a run is begun or continued."""

from engine.plugins.registry import Registry
from engine.rules.questions import BACK, Option
from engine.rules.views import Line, Tone
from engine.runs.game import Game
from engine.runs.home import SavedRun, delete_save, packs_folder
from engine.ui.new_game import PACKS, QUICK, SEED, SEED_PROMPT, NewGame
from engine.ui.pack_choices import pack_options, toggled
from engine.ui.title import CONTINUE, DELETE, DELETE_OPTIONS, RUN_OPTIONS, History, played
from engine.ui.window.display import Surface
from engine.ui.window.listing import ask_text, choose_from
from engine.ui.window.options import DIGITS, OptionList

FRAME_ROWS, SHORT = 4, 11


def start_new_game(surface: Surface, new: NewGame) -> Game | None:
    chosen = QUICK
    while True:
        # Once a game is picked, Enter begins it.
        options = OptionList(new.options(), QUICK if chosen == new.campaign.id else chosen, DIGITS)
        chosen = choose_from(surface, "New game", options, height=options.height + FRAME_ROWS)
        if chosen == BACK:
            return None
        if chosen == PACKS:
            new.turned_off = _choose_packs(surface, new.registry, new.turned_off)
        elif chosen == SEED:
            if (typed := ask_text(surface, "Seed", SEED_PROMPT)) is not None:
                new.type_seed(typed)
        elif game := new.choose(chosen):
            return game


def _choose_packs(surface: Surface, registry: Registry, turned_off: tuple[str, ...]) -> tuple[str, ...]:
    """Gives the ids of the packs and switches that are off."""
    chosen, notes = "", [Line(f"Data packs can be dropped into {packs_folder()}", tone=Tone.DIM)]
    while True:
        options = OptionList([*pack_options(registry, turned_off), Option(BACK, "Back", group=" ")], chosen)
        chosen = choose_from(surface, "Packs for a new game", options, verb="on or off", notes=notes)
        if chosen == BACK:
            return turned_off
        turned_off = toggled(registry, turned_off, chosen)


def continue_saved_run(surface: Surface, registry: Registry) -> Game | None:
    while (history := History.read()).runs:
        chosen = choose_from(surface, "Saved runs", OptionList(history.run_options(), "", DIGITS))
        if chosen == BACK:
            break
        run = history.runs[int(chosen)]
        action = _ask_about(surface, run, run.summary, OptionList(RUN_OPTIONS, CONTINUE))
        if action == CONTINUE:
            return Game.resume(registry, run.path)
        question = f"Delete {run.summary}?"
        if (
            action == DELETE
            and _ask_about(surface, run, question, OptionList(DELETE_OPTIONS, BACK)) == DELETE
        ):
            delete_save(run.path)
    return None


def _ask_about(surface: Surface, run: SavedRun, title: str, options: OptionList) -> str:
    notes = [Line(f"Last played {played(run)}. {run.path}", tone=Tone.DIM)]
    return choose_from(surface, title, options, notes=notes, height=SHORT)
