"""The verbs, modifiers, predicates and measures that the Netherworld's content is written in."""
