"""The command `printgen open`."""

import contextlib

import click

from printgen.cli import messages


@click.command(name="open")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="The port; any free one if left out."
)
@click.option("--no-browser", is_flag=True, help="Only prints the address.")
def open_page(port: int, no_browser: bool) -> None:
    """Choose, change and print on a page in your browser."""
    import threading
    import webbrowser

    from printgen.web.server.serving import serving

    with messages.reporting(), serving(port) as page, contextlib.suppress(KeyboardInterrupt):
        messages.say(f"The page is at {page.address}\nKeep this window open while you use it. Ctrl-C stops it.")
        if not no_browser:  # in a thread, as some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[page.address], daemon=True).start()
        page.server.run()
