"""Electronic effects, and the changes of timbre, which measure a sound first so that they suit a rumble and a click."""
