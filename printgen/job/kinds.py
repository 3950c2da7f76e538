"""Every element, by the name that a layout writes. A new one is a module and a line here."""

from printgen.compose.setting import Drawable
from printgen.elements.column import Column
from printgen.elements.cut_line import CutLine
from printgen.elements.field import Field
from printgen.elements.flow import Flow
from printgen.elements.grid import Grid
from printgen.elements.image import Image
from printgen.elements.label import Label
from printgen.elements.list import Bullets
from printgen.elements.notice import Notice
from printgen.elements.row import Row
from printgen.elements.ruler import Ruler
from printgen.elements.shape import Shape
from printgen.elements.space import Space
from printgen.elements.table import Table
from printgen.elements.text import Text
from printgen.elements.verbatim import Verbatim
from printgen.games.four_in_a_row.elements.position import Position
from printgen.games.tile_game.elements.tile_figure import TileFigure
from printgen.games.tile_game.elements.tile_set import TileSet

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
