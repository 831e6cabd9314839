"""The Pico's GP numbers."""

COILS = (2, 3, 4, 5)
HALL = 6
RING = 16
