"""Which Warclock this is."""

from contextlib import suppress


def version(package: str = "warclock") -> str:
    """A checkout that is run without being installed has none."""
    from importlib import metadata

    with suppress(metadata.PackageNotFoundError):
        return metadata.version(package)
    return "uninstalled"
