"""Starting areas, and setting the forces up in them."""
