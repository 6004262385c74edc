"""Measuring clips. Synthesis never imports this package."""
