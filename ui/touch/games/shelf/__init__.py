"""The screens of every game file, and of the free table."""
