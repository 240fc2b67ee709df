"""Mage Knight. docs/mageknight-rules.md lists the rules by the ids that are cited here."""
