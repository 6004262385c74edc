"""The designer's local page."""
