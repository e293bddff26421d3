"""Files to and from cells, and a whole table's JSON."""
