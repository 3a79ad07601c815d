from wordgen.cli.main import run

run()
