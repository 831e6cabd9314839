"""The shelf: one set of rules that plays any game file, and the files that are shipped."""
