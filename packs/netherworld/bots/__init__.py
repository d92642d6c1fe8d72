"""The Netherworld's careful bot. It sees only what a player sees."""
