"""The commands and their messages. Heavy libraries load inside the command that needs them."""
