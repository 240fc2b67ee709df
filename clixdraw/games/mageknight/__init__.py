"""Mage Knight. docs/mageknight.md lists the rules by the ids that are cited here."""
