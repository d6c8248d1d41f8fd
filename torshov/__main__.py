from torshov.cli import main

main()
