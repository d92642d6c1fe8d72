"""Fails a run of the whole suite in which some verb or hook was never put to the test.

A verb counts once it is applied under scripted dice, so a bot that stumbles on it proves nothing. A hook
counts once it reaches an implementation, and likewise under scripted dice if it is about a run.
"""

import inspect

import pluggy
import pytest

from engine.dice.sources import SeededDice
from engine.testing import registry_of
from scripts.reference import PACKS
from scripts.reference.python_pages import hook_names

NARROWING = ("keyword", "markexpr", "deselect", "ignore", "ignore_glob", "lf", "stepwise", "collectonly")


def is_whole_suite(config):
    unnamed = config.args_source is pytest.Config.ArgsSource.TESTPATHS
    return unnamed and not any(config.getoption(name, None) for name in NARROWING)


def is_scripted(run):
    """The test chose the faces: one by one, all alike, or every way that they can fall."""
    return not isinstance(run.dice, SeededDice)


class Exercise:
    """What is still untested. Under xdist each worker keeps its own, and hands it in at the end."""

    def __init__(self):
        self.untested = set()
        self.patch = pytest.MonkeyPatch()

    def watch_verb(self, name, verb):
        self.untested.add(f"verb {name}")
        apply = inspect.getattr_static(verb, "apply")
        apply = getattr(apply, "unwatched", apply)

        def watched(effect, context):
            # A subclass that calls up to this verb is no test of it.
            if type(effect) is verb and is_scripted(context.run):
                self.untested.discard(f"verb {name}")
            apply.__get__(effect)(context)

        watched.unwatched = apply
        self.patch.setattr(verb, "apply", watched)

    def watch_hooks(self, names):
        self.untested |= {f"hook {name}" for name in names}

        def before(name, implementations, arguments):
            if implementations and ("run" not in arguments or is_scripted(arguments["run"])):
                self.untested.discard(f"hook {name}")

        class Watched(pluggy.PluginManager):
            def __init__(self, project):
                super().__init__(project)
                self.add_hookcall_monitoring(before, lambda *_: None)

        self.patch.setattr(pluggy, "PluginManager", Watched)

    def pytest_sessionstart(self):
        self.watch_hooks(hook_names())
        for name, verb in registry_of(*PACKS).catalog.variants["verb"].items():
            self.watch_verb(name, verb)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node, error):
        if not error:
            self.untested &= set(node.workeroutput["untested"])

    def pytest_sessionfinish(self, session):
        if hasattr(session.config, "workeroutput"):
            session.config.workeroutput["untested"] = sorted(self.untested)
        elif session.exitstatus != pytest.ExitCode.OK:
            # A test that failed may have stopped short of its verb.
            self.untested.clear()
        elif self.untested:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter):
        if self.untested:
            terminalreporter.section("never reached by a test with scripted dice", red=True)
            terminalreporter.line("\n".join(sorted(self.untested)))

    def pytest_unconfigure(self):
        self.patch.undo()
