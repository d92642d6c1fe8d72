"""The verbs, predicates and measures that Ker Nethalas's content is written in."""
