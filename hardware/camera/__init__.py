"""The camera above the mat: a Pi's, a USB one, a recording, or practice cards laid by a program."""
