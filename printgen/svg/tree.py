"""This module parses an SVG's bytes into a tree of elements, within limits.

It uses expat itself, as defusedxml takes all entities or none, and Illustrator names its namespaces with them.
"""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from printgen.messages.message import _
from printgen.messages.problems import BadValueError
from printgen.model.files import MB
from printgen.svg import errors

_SVG_NAMESPACE = "http://www.w3.org/2000/svg "
_XLINK_HREF = "http://www.w3.org/1999/xlink href"
_MAX_NAMESPACE_LENGTH = 200  # it is repeated in every name


def parse(data: bytes) -> Element:
    """Return the root element. SVG's tags come without their namespace; all other tags have a space in them."""
    if len(data) > errors.MAX_MEGABYTES * MB:
        raise errors.too_large()
    parser, builder = expat.ParserCreate(namespace_separator=" "), _Builder(data.count(b"&"))
    parser.buffer_text = parser.specified_attributes = True
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler = builder.tree.data
    parser.EntityDeclHandler = builder.entity
    parser.StartNamespaceDeclHandler = _check_namespace
    parser.ProcessingInstructionHandler = _check_instruction
    try:
        parser.Parse(data.lstrip(), True)
    except BadValueError:
        raise
    except (expat.ExpatError, ValueError, LookupError) as failure:  # the last two are for unknown encodings
        raise errors.damaged(parser.CurrentLineNumber) from failure
    return builder.tree.close()


class _Builder:
    def __init__(self, references: int) -> None:
        self.tree, self.budget = TreeBuilder(), errors.Budget()
        self.references = references  # an upper bound on the references to entities
        self.depth = 0

    def start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.removeprefix(_SVG_NAMESPACE)
        if self.depth == 0 and tag != "svg":
            raise BadValueError(_("it is damaged, or no image that printgen reads"), _("save it as PNG or JPEG"))
        self.budget.spend(elements=1)
        self.depth += 1
        if self.depth > errors.MAX_DEPTH:
            raise errors.too_deep()
        if _XLINK_HREF in attributes:
            attributes.setdefault("href", attributes[_XLINK_HREF])
        self.tree.start(tag, attributes)

    def end(self, name: str) -> None:
        self.depth -= 1
        self.tree.end(name.removeprefix(_SVG_NAMESPACE))

    def entity(self, name: str, is_parameter: bool, value: str | None, *_source: str | None) -> None:
        if value is None:
            raise errors.unsupported("file")
        if is_parameter or "&" in value:
            raise errors.unsupported(f"<!ENTITY {name}>")
        if len(value) * self.references > errors.MAX_MEGABYTES * MB:
            raise errors.too_large()


def _check_namespace(_prefix: str | None, address: str | None) -> None:
    if address and len(address) > _MAX_NAMESPACE_LENGTH:
        raise errors.unreadable(address)


def _check_instruction(target: str, _text: str) -> None:
    if target == "xml-stylesheet":
        raise errors.unsupported("file")
