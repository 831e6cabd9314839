"""Reading and teaching cards. All but `station` load OpenCV, so they are imported late."""
