"""The editor as a static site, which `clixdraw web` writes."""
