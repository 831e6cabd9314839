"""What the screens need from the machine: its window, its speaker and its backlight."""
