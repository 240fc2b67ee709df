"""The powers that are more than a move or an attack. Their rows are in powers.py."""
