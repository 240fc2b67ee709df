"""Several actions: a whole turn, and the threat of one."""
