"""The dial: a needle and a ring of light on a Pico, which serve as spinner and sand timer."""
