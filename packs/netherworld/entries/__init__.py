"""The kinds of entry that the Netherworld adds."""
