"""Findings as rulings: sentences, reasons, notes and facts."""
