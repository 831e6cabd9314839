"""Reading, teaching and browsing cards. All but `offers` load OpenCV, so they are imported late."""
