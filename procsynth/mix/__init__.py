"""From dry events to a finished mix: motion, distance, places, levels and the ceiling."""
