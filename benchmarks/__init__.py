"""Speed and size, measured. Each module returns figures beside their targets."""
