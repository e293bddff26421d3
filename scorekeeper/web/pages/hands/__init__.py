"""The Hands tab: score sheets, single hands and the log."""
