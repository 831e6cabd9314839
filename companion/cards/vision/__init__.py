"""Finds and names cards in a picture. Outlines and keypoints propose; pixels decide."""
