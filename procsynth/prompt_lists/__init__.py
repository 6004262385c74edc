"""The forms of a prompt list. Each reader finds tables or lines, and `tables` makes rows of them. See docs/lists.md."""
