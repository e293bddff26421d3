"""What a table can choose: decks, presets and toggles."""
