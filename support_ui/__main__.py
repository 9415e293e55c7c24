from support_ui.cli import main

main()
