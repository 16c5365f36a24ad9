"""Small PDFs, written out by hand so that their content is known."""


def pdf(*objects, trailer=""):
    """Objects are numbered from 1, and the first is the catalog."""
    content, offsets = "%PDF-1.7\n", []
    for number, body in enumerate(objects, 1):
        offsets.append(len(content))
        content += f"{number} 0 obj\n{body}\nendobj\n"
    table = "".join(f"{offset:010} 00000 n \n" for offset in offsets)
    size = len(objects) + 1
    ending = f"trailer <</Size {size} /Root 1 0 R {trailer}>>\nstartxref\n{len(content)}\n%%EOF\n"
    return f"{content}xref\n0 {size}\n0000000000 65535 f \n{table}{ending}".encode("latin-1")


def stream(content, entries=""):
    return f"<</Length {len(content)} {entries}>>\nstream\n{content}\nendstream"


def one_page(drawing="", *more, size=(200, 100), page="", catalog="", trailer=""):
    """The objects in `more` are numbered from 5."""
    return pdf(
        f"<</Type /Catalog /Pages 2 0 R {catalog}>>",
        "<</Type /Pages /Kids [3 0 R] /Count 1>>",
        f"<</Type /Page /Parent 2 0 R /MediaBox [0 0 {size[0]} {size[1]}] /Contents 4 0 R {page}>>",
        stream(drawing),
        *more,
        trailer=trailer,
    )


def blank_pages(count):
    kids = " ".join(f"{number + 3} 0 R" for number in range(count))
    return pdf(
        "<</Type /Catalog /Pages 2 0 R>>",
        f"<</Type /Pages /Kids [{kids}] /Count {count}>>",
        *["<</Type /Page /Parent 2 0 R /MediaBox [0 0 612 792]>>"] * count,
    )


def encrypted():
    """The empty password does not give these hashes."""
    lock = f"<</Filter /Standard /V 1 /R 2 /P -4 /O <{'ab' * 32}> /U <{'cd' * 32}>>>"
    return one_page("", lock, trailer="/Encrypt 5 0 R /ID [<00> <00>]")


def nested_forms(depth=8):
    """Each form draws the next ten times."""
    uses = "/Resources <</XObject <</F {} 0 R>>>>"
    form = "/Subtype /Form /BBox [0 0 200 100] "
    forms = [stream("/F Do " * 10, form + uses.format(6 + level)) for level in range(depth)]
    return one_page("/F Do", *forms, stream("0 0 9 9 re f", form), page=uses.format(5))


def with_text(text, font="/Subtype /Type1 /BaseFont /Helvetica", *more, **settings):
    """`text` is what stands between the choice of the font and ET."""
    resources = f"/Resources <</Font <</F <</Type /Font {font}>>>>>>"
    return one_page(f"BT /F 20 Tf 24 TL 10 60 Td {text} ET", *more, page=resources, **settings)
