"""Players' own map files."""
