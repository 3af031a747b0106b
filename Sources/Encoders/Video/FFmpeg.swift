import Streams

/// One run of the ffmpeg program, from bytes on its standard input to a scratch file.
final class FFmpeg: ByteSink {
  /// Seconds that it may take without reading, and again to finish.
  private static let patience: Double = 600

  private let process: ChildProcess
  private let log: ScratchFile
  private let output: ScratchFile
  private let checkpoint: () throws -> Void

  /// - Parameters:
  ///   - container: ffmpeg's name for the format to write.
  ///   - checkpoint: Is called while it is waited for, and may end the work.
  init(_ arguments: [String], container: String, checkpoint: @escaping () throws -> Void) throws {
    guard let program = ChildProcess.find("ffmpeg") else {
      throw EncodingFailure(
        "\(container) needs the ffmpeg program, which is not on the PATH; install it with \"apt install ffmpeg\" or \"brew install ffmpeg\""
      )
    }
    self.checkpoint = checkpoint
    log = try ScratchFile()
    output = try ScratchFile()
    let ending = Self.words("-fflags +bitexact -flags +bitexact -f \(container)") + ["file:" + output.path]
    process = try ChildProcess(program, Self.words("-v error -y") + arguments + ending, errors: log)
  }

  static func words(_ text: String) -> [String] { text.split(separator: " ").map(String.init) }

  func write(_ bytes: UnsafeRawBufferPointer) throws { try send(Array(bytes)) }

  func send(_ bytes: [UInt8]) throws {
    try checkpoint()
    guard try process.send(bytes, timeout: Self.patience, checkpoint: checkpoint) else {
      throw failure(process.stop(grace: 1))
    }
  }

  /// Ends its input, and returns what it wrote.
  func finish() throws -> ScratchFile {
    let exit = try process.stop(grace: Self.patience, checkpoint: checkpoint)
    guard exit.isSuccess else { throw failure(exit) }
    return output
  }

  func finish(to sink: any ByteSink) throws {
    guard try finish().copy(to: sink) > 0 else { throw failure(process.stop(grace: 0)) }
  }

  /// The cause is in ffmpeg's first lines; the later ones only say what it then gave up.
  private func failure(_ exit: ChildProcess.Exit) -> EncodingFailure {
    let said = MemorySink(limit: 1 << 20)
    _ = try? log.copy(to: said)
    let lines = String(decoding: said.bytes, as: UTF8.self).split(whereSeparator: \.isNewline).prefix(3)
    let cause = lines.isEmpty ? " and wrote no video" : ": " + lines.joined(separator: "; ").prefix(600)
    return EncodingFailure("ffmpeg \(exit)\(cause)")
  }
}
