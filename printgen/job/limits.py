"""The size limits of the files that a job reads, so that the page can refuse an upload before it is sent."""

from printgen.definition.spec import images
from printgen.job.inputs import fallback_fonts
from printgen.tables import spreadsheets

# The keys are the kinds of control that take a file, and the zip of an occasion.
MAX_MEGABYTES = {
    "spreadsheet": spreadsheets.MAX_MEGABYTES,
    "font": fallback_fonts.MAX_MEGABYTES,
    "file": images.MAX_MEGABYTES,
    "zip": 100,  # both packed and unpacked
}
