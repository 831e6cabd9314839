"""How people reach the companion: the touchscreen and the command line."""
