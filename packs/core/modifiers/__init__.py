"""The standing changes that conditions, traits, items and Abilities can give."""
