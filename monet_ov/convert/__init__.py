"""Turns documents into Markdown, HTML or JSON, a page at a time."""
