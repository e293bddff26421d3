"""Files to and from cells."""
