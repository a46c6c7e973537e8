"""Small workbooks that would cost a careless reader gigabytes."""

import io
import zipfile

import xlsxwriter

_ODS = """<office:document-content
 xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
 xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"><office:body><office:spreadsheet>
<table:table table:name="Class">{}</table:table>
</office:spreadsheet></office:body></office:document-content>"""


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx(*sheets):
    """A roster of Ann alone, then sheets given as {cell: value}. None formats an empty cell."""
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        for cells in ({"A1": "id", "B1": "name", "A2": 7, "B2": "Ann"}, *sheets):
            sheet = book.add_worksheet()
            for cell, value in cells.items():
                sheet.write(cell, value, book.add_format({"bold": True}))
    return data.getvalue()


def ods_row(text, across=1, down=1):
    value = f' office:value-type="string"><text:p>{text}</text:p>' if text else ">"
    return (
        f'<table:table-row table:number-rows-repeated="{down}"><table:table-cell '
        f'table:number-columns-repeated="{across}"{value}</table:table-cell></table:table-row>'
    )


def ods(*rows):
    """A roster of one id, then these rows."""
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": _ODS.format("".join([ods_row("id"), ods_row("7"), *rows])),
        }
    )
