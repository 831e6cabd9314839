"""`python -m ui.cli` is `companion`, wherever that was installed."""

from ui.cli.main import main

main()
