"""The world of entities and components, and its snapshots."""
