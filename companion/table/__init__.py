"""The live game. It runs with no screen: the touchscreen is one of the things that watch it."""
