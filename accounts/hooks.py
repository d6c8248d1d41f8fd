"""What the accounts ask of the leagues. `leagues/apps.py` registers the function that answers."""

from infrastructure.hooks import Hook


@Hook
def is_open_invitation(code: str) -> bool:
    """Say whether this is the code of an invitation that can still be used."""
    raise NotImplementedError
