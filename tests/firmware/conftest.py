from tests.support.rig import rig  # noqa: F401
