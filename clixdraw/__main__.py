from clixdraw.cli import main

main()
