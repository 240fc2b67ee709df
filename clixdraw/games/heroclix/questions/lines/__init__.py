"""Adjacency, range and lines of fire."""
