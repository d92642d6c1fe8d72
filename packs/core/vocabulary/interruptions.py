"""Verbs and predicates for a trigger or an interruption that changes what is about to happen."""

from engine.api import Amount, Catalog, Context, Effect, Predicate, Stat, content, script
from packs.core.rules.attack_terms import Attack
from packs.core.rules.blows import Blow
from packs.core.rules.checks import Check
from packs.core.rules.pending import Pending, at_issue


@script("roll again")
def reroll(context: Context) -> None:
    if isinstance(context.subject, Pending):
        context.subject.again = True


@content
class Cancel(Effect):
    """Stops a pending event or an attack, or takes all the damage out of a blow."""

    TAG = "cancel"

    text: str = "it comes to nothing"
    """What the rules text says of that."""

    def apply(self, context: Context) -> None:
        match context.subject:
            case Pending() | Attack():
                context.subject.cancelled = True
            case Blow():
                context.subject.amount = 0

    def describe(self, catalog: Catalog) -> str:
        return self.text


@content
class Adjust(Effect):
    """Adds to a pending number, such as a roll on the Search table."""

    TAG = "adjust"

    amount: Amount
    to: str = "it"
    """What the rules text calls the number."""

    def apply(self, context: Context) -> None:
        if isinstance(context.subject, Pending):
            context.subject.value += self.amount.roll(context)

    def describe(self, catalog: Catalog) -> str:
        return f"+{self.amount.text} to {self.to}"


@content
class Checking(Predicate):
    """The pending check is of this stat."""

    TAG = "checking"

    stat: Stat

    def holds(self, context: Context) -> bool:
        check = at_issue(context.subject)
        return isinstance(check, Check) and self.stat in check.stats

    def describe(self, catalog: Catalog) -> str:
        return f"the check is {catalog.label('stat', self.stat)}"

    def clause(self, catalog: Catalog) -> str:
        label = catalog.label("stat", self.stat)
        return label if label.startswith("to ") else f"of {label}"
