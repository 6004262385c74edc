"""Changes to a finished dry sound. Each measures the sound first, so that it suits a rumble, a beep and a click."""
