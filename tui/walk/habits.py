"""What the person has set. It outlasts a hole."""

from dataclasses import dataclass, field

from ...core.preferences import Preferences


@dataclass
class Habits:
    background: bool
    hidden_roles: set[str]
    options: dict[str, str] = field(default_factory=dict[str, str])
    heartbeats: int | None = None

    @classmethod
    def of(cls, ui: Preferences) -> Habits:
        shown = {"instance": ui.show_instances, "type": ui.show_types}
        return cls(ui.background, {role for role in shown if not shown[role]})
