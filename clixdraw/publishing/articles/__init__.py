"""What `clixdraw markdown` makes of an article: Markdown with pictures, or one web page."""
