import Libc

exit(Program.run(Array(CommandLine.arguments.dropFirst())))
