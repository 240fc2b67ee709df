"""Warcrow Adventures. docs/warcrow.md lists the rules by the ids that are cited here."""
