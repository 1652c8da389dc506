from printkit.cli.apps import printkit_main

printkit_main()
