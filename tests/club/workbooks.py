"""Workbooks to read in tests."""

import io

from openpyxl import Workbook


def book(*worksheets):
    """The bytes of an xlsx file, given each worksheet's rows."""
    made = Workbook()
    made.remove(made.active)
    for rows in worksheets:
        sheet = made.create_sheet()
        for row in rows:
            sheet.append(row)
    made.save(file := io.BytesIO())
    return file.getvalue()
