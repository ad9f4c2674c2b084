"""The editor's keys, as F1 lists them."""

from game.window import table_view

KEYS = {
    "Editing": (
        ("Z and Y", "Undo and redo, with or without Ctrl"),
        ("S", "Save"),
        ("A", "Select every piece"),
        ("Shift or right click", "Add a piece to the selection, or take it out"),
        ("Arrow keys", "Nudge the selection; with none, pan"),
        ("Q and E", "Turn the selection by 15°"),
        ("D, Del, L", "Duplicate, delete, lock"),
        ("G, M", "Snapping, symmetry"),
        ("Esc", "Back out of a drag, a tool or the selection"),
    ),
    "Tools and the view": (
        ("V, N, K", "Select, corners, salvage"),
        ("P, R, C, W", "Polygon, box, circle, wall"),
        ("1 to 4", "The maps of the analysis"),
        *table_view.KEYS,
    ),
}

HEX_KEYS = {
    "Painting": (
        ("1 to 9, 0", "The brushes, in the order shown"),
        ("E", "Eraser"),
        ("[ and ]", "A smaller or a larger brush"),
        ("Shift or right click", "Remove only the brush's own kind"),
        ("Z and Y", "Undo and redo, with or without Ctrl"),
        ("S", "Save"),
        ("Esc", "Back out of a stroke or a tool"),
    ),
    "Tools and the view": (("V", "Check sight from a hex"), ("N", "Name a landmark"), *table_view.KEYS),
}

GROUND_KEYS = {
    "Editing": KEYS["Editing"],
    "Tools and the view": (
        ("V, N, K", "Select, corners, check sight"),
        ("P, R, C, W", "Polygon, box, circle, line"),
        ("1 and 2", "The maps of the analysis, if there is one"),
        *table_view.KEYS,
    ),
}
