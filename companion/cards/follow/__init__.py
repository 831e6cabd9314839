"""Follows the cards on a table from frame to frame, and reads only what has changed."""
