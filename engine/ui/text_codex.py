"""The codex in a terminal."""

from collections import Counter

from engine.ui.codex import Article, Codex, kind_label, words_of
from engine.ui.wording import row_text

MOST_LISTED = 30


def _listed(articles: list[Article]) -> str:
    names = [
        f"{each.name} ({kind_label(each.entry.KIND)}{', house rule' * each.is_house_rule})"
        for each in articles
    ]
    more = [f"and {len(names) - MOST_LISTED} more"] * (len(names) > MOST_LISTED)
    return "; ".join([*names[:MOST_LISTED], *more]) + "."


def print_codex(codex: Codex, query: str) -> None:
    """With no words its kinds, with a kind that kind's entries, and otherwise the best match in full."""
    kinds = {words_of(kind_label(kind)): kind for kind in codex.kinds}
    if not words_of(query):
        counts = Counter(kind_label(each.entry.KIND) for each in codex.articles.values())
        print("Look up any words, or one of these kinds:")
        print(", ".join(f"{kind} ({count})" for kind, count in counts.items()) + ".")
    elif kind := kinds.get(words_of(query)):
        print("; ".join(each.name + " (house rule)" * each.is_house_rule for each in codex.search("", kind)))
    elif found := codex.search(query):
        print(*filter(None, map(row_text, codex.page(found[0]))), sep="\n")
        for heading, articles in {"See also": codex.links(found[0]), "Other matches": found[1:]}.items():
            if articles:
                print(f"{heading}: {_listed(articles)}")
    else:
        print("Nothing in the codex matches.")
