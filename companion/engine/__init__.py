"""What every game shares: actions in, steps out. Nothing here has a clock, a die or a disk."""
