"""The dial's MicroPython. `main.py` goes to the top of the Pico, and the rest into this folder."""
