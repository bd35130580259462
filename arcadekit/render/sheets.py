"""Where the cells of a sprite sheet are."""

from arcadekit.core.errors import UserError
from arcadekit.core.pictures import Frame


def cell_box(frame: Frame, sheet_width: int, sheet_height: int) -> tuple[int, int, int, int]:
    sheet = f"The image {str(frame.sheet)!r} ({sheet_width}x{sheet_height})"
    if min(frame.columns, frame.rows) < 1 or not 0 <= frame.cell < frame.columns * frame.rows:
        raise UserError(
            f"{sheet} has no cell {frame.cell} in {frame.columns} columns and {frame.rows} rows."
        )
    row, column = divmod(frame.cell, frame.columns)
    edges = []
    for length, count, index, kind in (
        (sheet_width, frame.columns, column, "columns"),
        (sheet_height, frame.rows, row, "rows"),
    ):
        side = (length - 2 * frame.margin - (count - 1) * frame.spacing) / count
        if side < 1 or side % 1:
            gaps = f" with spacing={frame.spacing} and margin={frame.margin}"
            raise UserError(
                f"{sheet} does not divide evenly into {count} {kind}"
                f"{gaps if frame.spacing or frame.margin else ''}: each would be {side:g} pixels. "
                "Count them again, or give frames() the `spacing` between cells and the `margin` "
                "on each side."
            )
        start = frame.margin + index * (int(side) + frame.spacing)
        edges.append((start, start + int(side)))
    (left, right), (top, bottom) = edges
    return left, top, right, bottom
