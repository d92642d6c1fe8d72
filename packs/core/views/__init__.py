"""What Ker Nethalas shows, as view data."""
