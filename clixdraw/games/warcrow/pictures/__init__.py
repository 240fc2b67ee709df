"""Positions and findings as diagram items."""
