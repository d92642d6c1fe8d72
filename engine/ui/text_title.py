"""The title screen as text: new games, saved runs and the graveyard."""

from collections.abc import Sequence
from contextlib import suppress

from attrs import evolve

from engine.errors import UserError, printable
from engine.plugins.registry import Registry
from engine.rules.questions import BACK, Option, Quit
from engine.runs.game import Game
from engine.runs.home import delete_save
from engine.runs.morgue import read_morgue
from engine.runs.records import Record
from engine.ui import title
from engine.ui.codex import Codex, codex_of
from engine.ui.new_game import PACKS, SEED, SEED_PROMPT, NewGame
from engine.ui.pack_choices import pack_options, toggled
from engine.ui.reading import read_line
from engine.ui.setting_choices import setting_offers
from engine.ui.settings import SettingsFile
from engine.ui.shell import as_typed
from engine.ui.speech import printing_in_words
from engine.ui.text import HELP, play_as_text
from engine.ui.text_codex import print_codex
from engine.ui.title import GravePage, History

PAGE_LENGTH, MORE = 15, "more"
_BACK = Option(BACK, "Back")
_SETTINGS = Option("settings", "Settings", "s", detail="Hints, and how the window looks.")


def _pick(heading: str, options: Sequence[Option], default: str = "") -> str:
    """Gives the id of an option: the default's, or else the first's, for an empty line."""
    plain = next((option for option in options if option.id == default), options[0])
    choices, group = {"": plain}, ""
    print(f"\n{printable(heading)}")
    for number, option in enumerate(options, 1):
        if option.group != group:
            print(f" {group}:" if (group := option.group) else "")
        note, key = f" ({option.note})" * bool(option.note), f" [{option.key}]" * bool(option.key)
        print(
            printable(
                f" {'*' if option is plain else ' '}{number:2}. {option.brief or option.label}{note}{key}"
            )
        )
        choices |= dict.fromkeys(filter(None, (str(number), option.key)), option)
    while True:
        print("> ", end="")
        if (typed := read_line().strip()) in choices:
            return choices[typed].id
        if typed == "quit":
            raise Quit
        if asked := choices.get(typed.removeprefix("?").strip()):
            print(asked.detail or printable(asked.label))
        else:
            print(f"Type a number from 1 to {len(options)}, `?` and a number to learn more, or `quit`.")


def _new_game(new: NewGame) -> Game | None:
    while (chosen := _pick("New game", new.options())) != BACK:
        if chosen == PACKS:
            while (
                name := _pick("Packs", [*pack_options(new.registry, new.turned_off), _BACK], BACK)
            ) != BACK:
                new.turned_off = toggled(new.registry, new.turned_off, name)
        elif chosen == SEED:
            print(f"{SEED_PROMPT}\n> ", end="")
            new.type_seed(read_line())
        elif game := new.choose(chosen):
            return game
    return None


def _saved_run(registry: Registry, history: History) -> Game | None:
    if (chosen := _pick("Saved runs", [*history.run_options(), _BACK])) == BACK:
        return None
    run = history.runs[int(chosen)]
    action = _pick(run.summary, title.RUN_OPTIONS)
    if action == title.DELETE and _pick(f"Delete {run.summary}?", title.DELETE_OPTIONS) == title.DELETE:
        delete_save(run.path)
    return Game.resume(registry, run.path) if action == title.CONTINUE else None


def _graveyard(history: History) -> None:
    if not history.records:
        print("Nobody lies here yet.")
        return
    pages = history.pages()
    options = [Option(str(number), page.title) for number, page in enumerate(pages)]
    while (chosen := _pick("Graveyard and scores", [*options, _BACK], BACK)) != BACK:
        _graves(pages[int(chosen)])


def _graves(page: GravePage) -> None:
    graves, first = page.options(), 0
    while True:
        shown = [
            evolve(
                grave,
                brief=f"{page.records[int(grave.id)].names}: {page.records[int(grave.id)].ending.cause}",
            )
            for grave in graves[first : first + PAGE_LENGTH]
        ]
        more = [Option(MORE, "More", "m")] * (first + PAGE_LENGTH < len(graves))
        heading = f"{page.title}, {first + 1} to {first + len(shown)} of {len(graves)}"
        if (chosen := _pick(heading, [*shown, *more, _BACK], BACK)) == BACK:
            return
        if chosen == MORE:
            first += PAGE_LENGTH
        else:
            _tell_of(page.records[int(chosen)])


def _tell_of(record: Record) -> None:
    try:
        print(*read_morgue(record), sep="\n")
    except UserError as error:
        print(*(printable(line.text) for line in title.grave_facts(record)), error, sep="\n")
    if record.save:
        print(f"To watch the run again: midnight replay {as_typed(printable(record.save))}")


def _change_settings(file: SettingsFile) -> None:
    print(f"Only Hints matters in the terminal. Keys are rebound in the window, or in {file.path}")
    while True:
        offers = {option.id: (option, change) for option, change in setting_offers(file)}
        options = [*(option for option, _ in offers.values()), _BACK]
        if (chosen := _pick(f"Settings. {file.fault}" if file.fault else "Settings", options, BACK)) == BACK:
            return
        offers[chosen][1]()


def _browse(codex: Codex) -> None:
    print("Type some words or a kind of entry, `?` for the kinds, or nothing to go back.\n> ", end="")
    while query := read_line().strip():
        print_codex(codex, query)
        print("> ", end="")


def _open_game(registry: Registry) -> Game:
    new = NewGame(registry)
    for warning in (*History.read().faults, *registry.left_out):
        print(warning)
    while True:
        history = History.read()
        options = [
            evolve(each, note=history.runs[0].summary) if each.id == title.CONTINUE else each
            for each in history.title_options(_SETTINGS)
        ]
        try:
            if game := _follow(_pick("MIDNIGHT THRONE", options), new, history):
                return game
        except UserError as error:
            print(error)


def _follow(chosen: str, new: NewGame, history: History) -> Game | None:
    match chosen:
        case title.CONTINUE:
            return Game.resume(new.registry, history.runs[0].path)
        case title.NEW:
            return _new_game(new)
        case title.SAVES:
            return _saved_run(new.registry, history)
        case title.GRAVEYARD:
            _graveyard(history)
        case _SETTINGS.id:
            _change_settings(SettingsFile())
        case title.CODEX:
            _browse(codex_of(new.registry, new.registry.catalog, new.campaign.id))
        case title.HELP:
            print(HELP)
        case title.QUIT:
            raise Quit
    return None


def text_title_screen(registry: Registry) -> None:
    with printing_in_words(registry.catalog), suppress(Quit, KeyboardInterrupt), _open_game(registry) as game:
        play_as_text(game)
