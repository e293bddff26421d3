"""Who may do what, and what every request is checked for."""
