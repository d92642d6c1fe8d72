"""The ways to start the Netherworld."""
