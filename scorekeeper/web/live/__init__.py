"""What keeps every phone's board fresh."""
