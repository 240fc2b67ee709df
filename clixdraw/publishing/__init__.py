"""Pictures put to use: folder builds, articles and forum posts."""
