"""The Netherworld's rules, one subject to a file."""
