"""A rectangle of cells, and the ways to divide one."""

from attrs import define

from engine.maps.areas import Position


# None is ever changed. A screen needs hundreds, and a frozen one takes much longer to make.
@define(unsafe_hash=True)
class Box:
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def last_row(self) -> "Box":
        return self.row(self.height - 1)

    def inset(self, across: int = 2, down: int = 1) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def row(self, index: int) -> "Box":
        return Box(self.x, self.y + index, self.width, 1)

    def below(self, rows: int) -> "Box":
        """What is left after so many rows."""
        return Box(self.x, self.y + rows, self.width, max(0, self.height - rows))

    def top(self, rows: int) -> "Box":
        return Box(self.x, self.y, self.width, min(rows, self.height))

    def split(self, width: int, gap: int = 0) -> tuple["Box", "Box"]:
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Box(self.x, self.y, width, self.height), rest

    def centred(self, width: int, height: int) -> "Box":
        width, height = min(width, self.width), min(height, self.height)
        return Box(self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height)

    def __contains__(self, cell: Position) -> bool:
        return self.x <= cell[0] < self.right and self.y <= cell[1] < self.bottom
