from printgen.cli.main import run

run()
