"""Write docs/reference/: `python -m scripts.reference`."""

from . import FOLDER, pages

FOLDER.mkdir(exist_ok=True)
for file_name, text in pages().items():
    (FOLDER / file_name).write_text(text, encoding="utf-8", newline="\n")
