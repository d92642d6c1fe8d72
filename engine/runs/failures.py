"""An exception in play: whose fault it was, and a report of it."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from engine.errors import UnknownNameError, UserError, printable
from engine.plugins.code import culprit
from engine.plugins.discovery import Origin
from engine.plugins.registry import Registry
from engine.runs.home import write_report
from engine.runs.saves import SaveFile


class PlayError(UserError):
    """The rules failed. The save is as it was at the last move."""


def blame(error: Exception, registry: Registry) -> str:
    """One sentence, which names the pack whose code failed."""
    told = printable(str(error) if isinstance(error, UserError) else f"{type(error).__name__}: {error}")[:300]
    found = culprit(error, registry.packs)
    if isinstance(error, UnknownNameError) and (found is None or found[0].origin is Origin.BUILT_IN):
        added = (pack.id for pack in registry.packs if pack.origin is not Origin.BUILT_IN)
        if owner := next((pack for pack in added if error.name.startswith(f"{pack}:")), None):
            return (
                f"The pack {owner!r} lacks something that this run holds ({told}). "
                "Put it back, or list its id in the `formerly` of the entry that took its place."
            )
    if found:
        return f"The pack {found[0].id!r} failed at {found[1]} ({told})."
    return f"Something went wrong ({told})."


def reported(error: Exception, registry: Registry, facts: str) -> PlayError:
    where = write_report(f"{_details(error, registry)}{facts}\n")
    return PlayError(f"{blame(error, registry)} The save is good, and goes on from before that. {where}")


@contextmanager
def blaming(registry: Registry) -> Iterator[None]:
    """For work that has no save."""
    try:
        yield
    except UserError:
        raise
    except Exception as error:
        raise _play_error(error, registry) from error


@contextmanager
def opening(registry: Registry, save: SaveFile) -> Iterator[None]:
    """A pack's code runs as a save is opened, and its failure is no damage to the file."""
    with blaming(registry), save.reading():
        try:
            yield
        except Exception as error:
            if culprit(error, registry.packs):
                raise _play_error(error, registry) from error
            raise


def _play_error(error: Exception, registry: Registry) -> PlayError:
    return PlayError(f"{blame(error, registry)} {write_report(_details(error, registry))}")


def _details(error: Exception, registry: Registry) -> str:
    packs = ", ".join(f"{pack} {version}" for pack, version in registry.versions.items())
    return f"{''.join(traceback.format_exception(error))}\nPacks: {packs}\n"
