"""Every element, by the name that a layout writes. A new one is a module and a line here."""

from printgen.compose.bullets import Bullets
from printgen.compose.column import Column
from printgen.compose.cut_line import CutLine
from printgen.compose.field import Field
from printgen.compose.flow import Flow
from printgen.compose.grid import Grid
from printgen.compose.image import Image
from printgen.compose.label import Label
from printgen.compose.notice import Notice
from printgen.compose.position import Position
from printgen.compose.row import Row
from printgen.compose.ruler import Ruler
from printgen.compose.setting import Drawable
from printgen.compose.shape import Shape
from printgen.compose.space import Space
from printgen.compose.table import Table
from printgen.compose.text import Text
from printgen.compose.tile_figure import TileFigure
from printgen.compose.tile_set import TileSet
from printgen.compose.verbatim import Verbatim

_ALL: tuple[type[Drawable], ...] = (
    Row,
    Column,
    Flow,
    Space,
    Text,
    Label,
    Bullets,
    Field,
    Table,
    Grid,
    Image,
    Shape,
    CutLine,
    Ruler,
    Notice,
    Verbatim,
    Position,
    TileFigure,
    TileSet,
)
KINDS = {element.kind: element for element in _ALL}
