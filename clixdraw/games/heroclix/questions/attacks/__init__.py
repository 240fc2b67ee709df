"""Attacks of every form, knock back and destroying."""
