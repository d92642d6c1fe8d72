"""A run may leave one campaign for another and come back. The world that it left rests as text."""

from attrs import define, field


@define
class Visits:
    """The campaigns that the run has stepped into from its first, the present one last."""

    campaigns: list[str] = field(factory=list)


def resting_place(depth: int) -> str:
    """The region that holds the world of the campaign at this depth of the stack."""
    return f"engine:campaign/{depth}"
