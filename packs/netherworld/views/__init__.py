"""What the Netherworld shows, as view data."""
