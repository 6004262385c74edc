"""The entry for DCASE 2024 Task 7. Synthesis never imports this package."""
