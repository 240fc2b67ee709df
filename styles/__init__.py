"""The built-in styles, as data."""
