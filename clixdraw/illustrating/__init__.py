"""A board and its rulings to a `Page` of diagrams, for any game."""
