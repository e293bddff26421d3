"""The Table tab: players and settings."""
