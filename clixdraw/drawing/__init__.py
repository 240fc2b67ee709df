"""Diagrams to pixels: layout, labels, text, styles, SVG and PNG. Knows no game."""
