"""The firmware's files, from a checkout or from an installed wheel."""

from importlib.resources import files


def sources() -> dict[str, bytes]:
    """By their path on the Pico, with `main.py` first."""
    found = {each.name: each for each in files("firmware").iterdir() if each.name.endswith(".py")}
    main = found.pop("main.py").read_bytes()
    return {"main.py": main} | {
        f"firmware/{name}": found[name].read_bytes() for name in sorted(found)
    }
