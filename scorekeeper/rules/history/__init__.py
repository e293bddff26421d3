"""What many finished games add up to."""
