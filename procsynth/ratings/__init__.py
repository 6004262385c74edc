"""The blind listening test: collecting ratings on a local page, and summing them up."""
