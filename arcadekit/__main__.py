from arcadekit.cli import main

main()
