"""The kinds of entry that Ker Nethalas adds."""
