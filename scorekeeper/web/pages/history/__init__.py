"""The History tab: past games, standings, import and export."""
