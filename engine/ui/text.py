"""`play --text`: the game as numbered choices in a terminal."""

from collections.abc import Iterable

from engine.plugins.discovery import Origin
from engine.rules.events import Event
from engine.rules.questions import ACCEPT, DECLINE, BadAnswerError, Option, Question, Quit
from engine.rules.views import Section, View
from engine.runs.game import Game
from engine.runs.log import Bookmark
from engine.runs.morgue import summary_lines
from engine.ui.codex import codex_of
from engine.ui.keys import SPACE, Keymap
from engine.ui.lessons import Tutor, guide, hint_text
from engine.ui.map_words import map_in_words
from engine.ui.reading import read_line
from engine.ui.repeating import Repeater
from engine.ui.settings import Settings, SettingsFile
from engine.ui.shell import as_typed
from engine.ui.speech import printing_in_words
from engine.ui.text_codex import print_codex
from engine.ui.wording import odds_text, roll_lines, row_text

HELP = """Answer with a number or the key in [brackets], or press Enter for the choice marked *.
  ?N      more about choice N        look    the room and the foes
  sheet   the character sheet        help    this, and the rules
  map     the place, in words        again   repeat the last action
  why     where each number comes from
  dice    the latest rolls in full   codex WORDS   look up any rule or entry
  always, never   settle an optional question for good (`orders` undoes that)
  quit    stop; the run is saved"""
_ORDERS = {"always": ACCEPT, "never": DECLINE}
_HINT_WORDS = {"look": "`look` or `why`", "codex": "`codex`"}
_QUIT_KEY = "q"


def _print_sections(sections: Iterable[Section]) -> None:
    for section in sections:
        print(*filter(None, [section.title]), *(f"  {row_text(row)}" for row in section.rows), sep="\n")


def _print_reasons(question: Question) -> None:
    view = question.view()
    rows = [row for section in (question.sheet or view.status).sections for row in section.rows]
    for card in view.cards:
        rows += [card.life, *card.lines]
    for row in rows:
        if why := row.why():
            print(f"{row_text(row)}: {why}")


def _option_text(option: Option) -> str:
    notes = ", ".join(filter(None, (option.note, odds_text(option.odds()) if option.odds else "")))
    return option.label + (f" ({notes})" if notes else "")


def _by_key(question: Question, keymap: Keymap) -> dict[str, Option]:
    """Of options that share a key, it goes to the one for the default's target, or else to the first."""
    default = question.option(question.default)
    target = default.target if default else None
    keyed: dict[str, Option] = {}
    for option in sorted(question.options, key=lambda option: option.target != target):
        key = keymap.in_force(option.key) if question.top_level and not question.sheet else option.key
        if key not in ("", SPACE, _QUIT_KEY) and not key.isdigit():
            keyed.setdefault(key, option)
    return keyed


class TextPlayer:
    def __init__(self, game: Game, settings: Settings) -> None:
        self._game, self._bound = game, settings.keys
        self._repeater = Repeater()
        self._place: object = None
        self._tutor = Tutor(game) if settings.hints else None
        self._hints_told: set[str] = set()
        self._bookmark = Bookmark(game.log.count - 5)

    def observe(self, event: Event) -> None:
        if self._tutor:
            self._tutor.observe(event)

    def tell_news(self) -> None:
        for message in self._bookmark.take_news(self._game.log):
            if not message.is_idle:
                print(f"{message.text} [{message.folded_dice}]".strip() if message.dice else message.text)

    def answer(self, question: Question) -> str:
        answer = self._repeater.follow(question) or self._ask(question)
        self._repeater.note(question, answer)
        return answer

    def _keyed(self, question: Question) -> dict[str, Option]:
        return _by_key(question, Keymap(self._game.run.campaign.keys, self._bound))

    def _ask(self, question: Question) -> str:
        self.tell_news()
        self._give_hint(question)
        self._present(question)
        while True:
            print("> ", end="")
            try:
                if (answer := self._interpret(question, read_line().strip())) is not None:
                    return question.accept(answer)
            except BadAnswerError as error:
                print(error, "" if question.input else "Type a number from the list, or `help`.")

    def _give_hint(self, question: Question) -> None:
        hint = self._tutor.hint_for(question, question.view()) if self._tutor and not question.input else None
        if hint and hint.id not in self._hints_told:
            self._hints_told.add(hint.id)
            print(f"Hint: {hint_text(hint, _HINT_WORDS)}")

    def _present(self, question: Question) -> None:
        print()
        if question.dice:
            faces = "each face" if len(question.dice) > 1 else "the face"
            print(f"{question.prompt}. Type {faces}, or press Enter to have it rolled.")
            return
        if question.sheet:
            _print_sections(question.sheet.sections)
        elif question.top_level:
            view = question.view()
            self._tell_of_arrival(question, view)
            self._print_status(view)
        else:
            self._print_cards(question.glance())
        print(question.prompt + (f" [{question.default}]" if question.input else ""))
        group, keys = "", {option.id: f" [{key}]" for key, option in self._keyed(question).items()}
        for number, option in enumerate(question.options, 1):
            if option.group != group:
                print(f" {group}:" if (group := option.group) else "")
            mark = "*" if option.id == question.default else " "
            print(f" {mark}{number:2}. {_option_text(option)}{keys.get(option.id, '')}")
        if question.standing_order:
            print(f"      {question.standing_order}: `always`, or `never`")

    def _tell_of_arrival(self, question: Question, view: View) -> None:
        place = (view.title, view.map and view.map.visit, view.land and view.land.viewer)
        if place != self._place:
            self._place = place
            for line in map_in_words(view, question.options):
                print(line)

    def _print_status(self, view: View) -> None:
        if rows := [row for section in view.status.sections for row in section.rows]:
            print(f"{view.status.title}: {'; '.join(map(row_text, rows))}")
        if view.caption:
            print("; ".join(map(row_text, view.caption)))
        self._print_cards(view)

    @staticmethod
    def _print_cards(view: View) -> None:
        for card in view.cards:
            print(f"  {'; '.join([row_text(card.life), *map(row_text, card.lines)])}")

    def _interpret(self, question: Question, typed: str) -> str | None:
        """The answer that was meant, or None if it was a command."""
        numbered = {str(number): option for number, option in enumerate(question.options, 1)}
        word = typed.lower()
        if question.dice and word in ("quit", _QUIT_KEY):
            raise Quit
        if question.input or question.option(typed):
            return typed
        if word == "again":
            default = question.option(question.default)
            if (again := self._repeater.begin(question, default.target if default else None)) is None:
                print("Nothing can be repeated here.")
            return again
        if option := numbered.get(typed) or self._keyed(question).get(typed):
            return option.id
        if question.standing_order and word in _ORDERS:
            self._game.set_standing_order(question.standing_order, _ORDERS[word])
            return _ORDERS[word]
        if option := numbered.get(typed.removeprefix("?").strip()):
            told = (*map(row_text, option.facts()), option.detail, option.odds and option.odds().why)
            print(option.label, *filter(None, told), sep="\n")
        elif not self._command(question, word):
            return typed
        return None

    def _command(self, question: Question, word: str) -> bool:
        run = self._game.run
        match word:
            case "quit" | "q":
                raise Quit
            case "help" | "?":
                print(HELP)
                _print_sections(guide(self._game.registry, run.campaign.id))
            case "sheet":
                _print_sections(run.campaign.sheet(run).sections)
            case "look":
                view = question.view()
                print(view.title, view.description, *map_in_words(view, question.options), sep="\n")
                _print_sections(Section(row_text(card.life), card.details) for card in view.cards)
            case "map":
                print(*map_in_words(question.view(), question.options) or ["There is no map here."], sep="\n")
            case "why":
                _print_reasons(question)
            case "dice":
                news = self._game.log.since(self._bookmark.first_new)
                rolls = [roll for each in news for roll in each.rolls]
                told = [" ".join(line.text.rstrip(".") + "." for line in roll_lines(roll)) for roll in rolls]
                print(*told or ["Nothing was rolled."], sep="\n")
            case _ if word.partition(" ")[0] == "codex":
                print_codex(
                    codex_of(self._game.registry, run.catalog, run.campaign.id), word.removeprefix("codex")
                )
            case "orders":
                for order in list(self._game.save.header.standing_orders):
                    self._game.set_standing_order(order, None)
                print("Every optional question will be asked again.")
            case _:
                return False
        return True


def play_as_text(game: Game) -> None:
    with printing_in_words(game.run.catalog):
        _play(game)


def _play(game: Game) -> None:
    settings = SettingsFile()
    player = TextPlayer(game, settings.current)
    print(*filter(None, [settings.fault]), "Type `help` at any time.", sep="\n")
    try:
        game.play(player)
    except (Quit, KeyboardInterrupt):
        named = [f"--pack={pack.folder}" for pack in game.registry.packs if pack.origin is Origin.NAMED]
        saved = "" if game.save.commit() else "Saved. "
        print(f"\n{saved}To go on: midnight play --text --save {as_typed(game.save.path, *named)}")
    else:
        player.tell_news()
        print("", *summary_lines(game.obituary), "", game.obituary.morgue_notice, sep="\n")
