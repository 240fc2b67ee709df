"""Heroscape. docs/heroscape.md lists the rules by the ids that are cited here."""
