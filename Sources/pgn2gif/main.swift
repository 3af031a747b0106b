import CLI
import Libc

exit(Program.run(Array(CommandLine.arguments.dropFirst())))
