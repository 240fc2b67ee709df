"""What the questions about lines and adjacency share."""
