"""Prompt lists for the tests of their readers."""

import io

import openpyxl

from procsynth.prompt_lists.reading import prompt_list


def listed(folder, name, content, column=None):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return prompt_list(folder / name, column)


def workbook(sheets, change=lambda book: None):
    """The bytes of an .xlsx file, from each sheet's name and rows."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
