"""The powers that are more than a move or an attack. heroclix/powers.py has their rows."""
