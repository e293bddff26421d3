"""Scripts for working on Scorekeeper."""
