"""Score sheets in and out. What cannot be read for certain is asked about, or refused."""
