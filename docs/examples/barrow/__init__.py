"""The Barrow: a whole rulebook, played with 2D6 against a target. docs/rulebooks.md walks through it."""

from engine import api

from . import campaign, words


class Greedy(api.Bot):
    def answer(self, question: api.Question) -> str:
        harm = {each.id: each.odds().damage or 0 for each in question.options if each.odds and each.target}
        mounds = (each.id for each in question.options if each.label.endswith("Mound"))
        return max(harm, key=harm.__getitem__) if harm else next(mounds, question.default)


@api.hookimpl
def register_campaigns(registrar: api.Registrar) -> None:
    registrar.vocabulary(words)
    registrar.components(words.Body, campaign.Moor)
    registrar.campaign(campaign.Barrow())
    registrar.bot("greedy", Greedy)
