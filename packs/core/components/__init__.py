"""All the state of a game of Ker Nethalas. Each module lists what is saved in COMPONENTS."""
