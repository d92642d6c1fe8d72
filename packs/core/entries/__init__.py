"""The kinds of entry that Ker Nethalas adds."""

from packs.core.entries import creatures, items, places, powers

MODULES = (creatures, items, places, powers)
