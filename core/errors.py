"""The one exception that reaches a person as a message rather than as a traceback."""


class ProofwalkError(Exception):
    """An unusable input or set-up. The text names the cause and, where there is one, the cure."""
