"""Bytes to JSON to checked values, with every fault located. Knows no game."""
