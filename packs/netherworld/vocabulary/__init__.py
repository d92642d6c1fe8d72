"""The verbs, modifiers, predicates and measures that the Netherworld's content is written in.

A verb's odds stand beside it. Every module here is loaded with the pack, so a rule that only
joins a hook is here too.
"""
