"""A list of prompts into a folder of clips and a manifest."""
