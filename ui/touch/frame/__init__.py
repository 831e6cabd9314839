"""The frame that every game is played in, and what a game’s screens build on."""
