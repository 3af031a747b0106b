import CLI
import CairoRenderer
import ChessMedia
import Libc
import PlainText
import Streams

// What the Python package needs beyond chessmedia.h. That header's promises to the host do not hold here.

/// The command, so that the wheel needs no second copy of the code. It takes over the process's signals.
/// - Parameters:
///   - count: The number of words.
///   - words: The command line without the program's name.
@c(pgn2gif_main) public func runCommand(_ count: Int, _ words: UnsafePointer<UnsafePointer<CChar>>) -> Int32 {
  Program.run(Array(UnsafeBufferPointer(start: words, count: count)))
}

/// Points the wheel's private copy of fontconfig at the wheel's fonts. Call it before drawing anything.
@c(pgn2gif_use_bundled_fonts) public func useBundledFonts(_ folder: UnsafePointer<CChar>) {
  QuickFonts.enable(bundle: String(cString: folder))
}

/// Writes a file whole or not at all, as the command does.
/// - Returns: 0, or the system's number for what went wrong.
@c(pgn2gif_save) public func save(_ path: UnsafePointer<CChar>, _ bytes: UnsafePointer<UInt8>, _ size: Int)
  -> Int32
{
  do {
    let target = FilePath.neverStandardStream(String(system: path))
    try Sink.save(Array(UnsafeBufferPointer(start: bytes, count: size)), to: target)
    return 0
  } catch {
    return (error as? StreamError).flatMap { $0.code == 0 ? nil : $0.code } ?? EIO
  }
}

/// Makes a request draw its position as python-chess would.
/// - Parameter words: See `BoardArguments`.
@c(pgn2gif_request_set_board) public func setBoard(_ request: OpaquePointer?, _ words: UnsafePointer<CChar>) {
  borrow(HostRequest.self, request)?.board = BoardArguments(words: String(cString: words))
}
