"""Server-sent events: each table's newest frame, to every phone that is listening."""
