"""Apart from the package's front, so that its modules can read it without importing one another."""

__version__ = "0.1.0"
