"""The Board tab, and the ways to it."""
