from wordsite.cli import main

main(prog_name="wordsite")
