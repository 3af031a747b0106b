import Drawing
import H264
import Streams

/// One run of the ffmpeg program, from bytes on its standard input to a scratch file.
final class FFmpeg: ByteSink {
  /// Seconds that it may take without reading, and again to finish.
  private static let patience: Double = 600

  private let process: ChildProcess
  private let log: ScratchFile
  private let output: ScratchFile
  private let kind: VideoFile
  private let checkpoint: () throws -> Void
  /// A file that it reads, which has to outlast it.
  private var audio: ScratchFile?

  /// - Parameters:
  ///   - purpose: What needs it, to tell a user who lacks it.
  ///   - context: Its checkpoint is called while ffmpeg is waited for.
  init(_ arguments: [String], to kind: VideoFile, purpose: String, context: EncoderContext) throws {
    guard let program = ChildProcess.find("ffmpeg") else {
      throw EncodingFailure(
        "\(purpose) needs the ffmpeg program, which is not on the PATH; install it with \"apt install ffmpeg\" or \"brew install ffmpeg\""
      )
    }
    checkpoint = { try context.checkpoint(0) }
    self.kind = kind
    log = try ScratchFile()
    output = try ScratchFile()
    let ending =
      Self.words("-fflags +bitexact -flags +bitexact -f \(kind.rawValue)") + ["file:" + output.path]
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
  /// - Parameter refusal: The error for an input that it wrote nothing of, from what it printed.
  func finish(refusal: ((String) -> EncodingFailure)? = nil) throws -> ScratchFile {
    let exit = try process.stop(grace: Self.patience, checkpoint: checkpoint)
    if !exit.isSuccess, output.size == 0, let refusal, let cause { throw refusal(cause) }
    guard exit.isSuccess, let file = RegularFile(output.path) else { throw failure(exit) }
    guard kind.isWhole(file) else {
      let extent = file.size == 0 ? "no video" : "only a part of the video"
      throw EncodingFailure(
        "ffmpeg wrote \(extent) to \(FilePath.folder(of: output.path))\(cause ?? "; is that disk full?")")
    }
    return output
  }

  func finish(to sink: any ByteSink) throws { _ = try finish().copy(to: sink) }

  /// Its output and its errors.
  var printed: [Substring] { log.lines }

  /// The cause is in ffmpeg's first lines; the later ones only say what it then gave up.
  private var cause: String? {
    let lines = printed.prefix(3)
    return lines.isEmpty ? nil : ": " + lines.joined(separator: "; ").prefix(600)
  }

  private func failure(_ exit: ChildProcess.Exit) -> EncodingFailure {
    EncodingFailure("ffmpeg \(exit)\(cause ?? " and wrote no video")")
  }
}

extension FFmpeg {
  /// A finished video, and how ffmpeg makes it.
  struct VideoContainer {
    let kind: VideoFile
    let audioCodec: String
    let audioKilobits: (mono: Int, stereo: Int)
    /// The samples that the codec puts before the sound, if the file does not tell players to skip them. As
    /// many are left out of the sound's start, which keeps it in step.
    var audioLead: Int = 0
    /// ffmpeg's name for the tag that says what made the file.
    let makerKey: String
    var options: String = ""
  }

  /// What a `YUVPicture` holds.
  static func colors(withAlpha: Bool = false) -> String {
    "-pix_fmt \(withAlpha ? "yuva420p" : "yuv420p") -color_range tv -colorspace bt709 -color_primaries bt709"
      + " -color_trc bt709 -chroma_sample_location center"
  }

  static func rawInput(_ format: VideoFormat, withAlpha: Bool = false) -> String {
    "-f rawvideo \(colors(withAlpha: withAlpha)) -s \(format.width)x\(format.height) -r \(format.fps)"
  }

  /// A run that makes the finished file.
  /// - Parameters:
  ///   - input: The options that describe the video that it is sent.
  ///   - codec: Those that say what to make of it.
  convenience init(
    muxing input: String, with audio: ScratchFile?, as codec: String, into container: VideoContainer,
    metadata: Metadata, purpose: String, context: EncoderContext
  ) throws {
    var arguments = Self.words("\(input) -i pipe:0")
    if let audio { arguments += ["-i", "file:" + audio.path, "-c:a", "copy"] }
    arguments += Self.words("\(codec) \(container.options)")
    let tags = [
      ("title", metadata.title), ("comment", metadata.description), (container.makerKey, Maker.name),
    ]
    for (key, text) in tags {
      if let text { arguments += ["-metadata", "\(key)=\(text)"] }
    }
    try self.init(arguments, to: container.kind, purpose: purpose, context: context)
    self.audio = audio
  }
}
