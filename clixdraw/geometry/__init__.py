"""Cells, shapes and routes. Knows no game."""
