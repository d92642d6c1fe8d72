"""Dungeon geometry. The rules see areas and doorways; tiles are for the eye."""
