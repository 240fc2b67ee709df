"""Warcrow Adventures. docs/warcrow-rules.md lists the rules by the ids that are cited here."""
