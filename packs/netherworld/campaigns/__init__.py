"""The ways to start the Netherworld. A module lists its own in CAMPAIGNS."""
