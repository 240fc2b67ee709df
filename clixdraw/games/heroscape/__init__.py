"""Heroscape. docs/heroscape-rules.md lists the rules by the ids that are cited here."""
