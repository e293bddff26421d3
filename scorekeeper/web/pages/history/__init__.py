"""Past games: the History tab's pages, and importing and exporting."""
