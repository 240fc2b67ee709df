"""A JSON document to a checked `Board`, for any game."""
