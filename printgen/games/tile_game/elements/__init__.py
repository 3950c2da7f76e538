"""The game's elements each have a module here, named as a layout writes the element."""
