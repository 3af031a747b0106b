import Streams

/// A file of music to lay under a video, in any format that ffmpeg reads.
public struct Music: Hashable, Sendable {
  /// Of 16 bits in stereo.
  private static let bytesPerSecond: Int = 4 * Soundtrack.rate
  /// What a WAV file can hold.
  private static let mostSeconds: Double = 6 * 3600

  /// The file. It is read anew for each video.
  public let path: String

  /// - Throws: `StreamError` if there is no such file to read.
  public init(contentsOfFile path: String) throws(StreamError) {
    self.path = FilePath.neverStandardStream(path)
    guard RegularFile(self.path) != nil else {
      let reason = FilePath.exists(self.path) ? "it is not a readable file" : "there is no such file"
      throw StreamError(file: path, reason: "cannot read the music: \(reason)")
    }
    // ffmpeg would wait for a live one to grow.
    guard !["m3u", "m3u8"].contains(FilePath.suffix(of: path)) else {
      throw StreamError(file: path, reason: "cannot read the music: it is a playlist; name one of its files")
    }
  }

  /// Its start as a WAV file, which repeats without a gap as compressed sound does not.
  func decoded(upTo seconds: Double, context: EncoderContext) throws -> (file: ScratchFile, seconds: Double) {
    let complaint = "\(path): cannot read the music"
    let arguments =
      FFmpeg.words("-nostdin -protocol_whitelist file -i") + ["file:" + path]
      + FFmpeg.words("-map 0:a:0 -map_metadata -1 -ac 2 -ar \(Soundtrack.rate) -c:a pcm_s16le")
      + ["-t", String(min(max(seconds, 1), Self.mostSeconds))]
    let ffmpeg = try FFmpeg(arguments, to: .wav, purpose: "music", context: context)
    let file = try ffmpeg.finish { cause in
      let reason =
        cause.contains("matches no streams") ? "it has no sound" : "ffmpeg does not know it as sound"
      return EncodingFailure("\(complaint): \(reason)")
    }
    let length = Double(file.size) / Double(Self.bytesPerSecond)
    guard length >= 0.1 else { throw EncodingFailure("\(complaint): it has less than 0.1 s of sound") }
    return (file, length)
  }
}
