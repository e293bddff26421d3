"""Many games at once: importing, exporting and purging them."""
