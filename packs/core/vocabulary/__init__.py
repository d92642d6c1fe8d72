"""The verbs, predicates and measures that Ker Nethalas's content is written in."""

from packs.core.vocabulary import choices, fighting, gear, measures, mishaps, places, predicates, survival

MODULES = (choices, fighting, gear, measures, mishaps, places, predicates, survival)
