"""All the state of a Netherworld game. Each module lists what is saved in COMPONENTS."""
