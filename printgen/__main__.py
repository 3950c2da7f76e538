from printgen.cli.start import run

run()
