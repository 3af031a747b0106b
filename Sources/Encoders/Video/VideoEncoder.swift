import Drawing
import Streams

/// Streams frames to the ffmpeg program.
package final class VideoEncoder: AnimationEncoder {
  package enum Kind: String, Sendable { case mp4, webm }

  private let sink: any ByteSink
  private let ffmpeg: ChildProcess
  /// MP4's index is moved to the front afterwards, which takes a file rather than a pipe.
  private let (movie, log, audio): (ScratchFile, ScratchFile, ScratchFile?)
  private var frame: YUVFrame

  package init(_ settings: EncoderSettings, kind: Kind, fps: Int, soundtrack: Soundtrack?, sink: any ByteSink)
    throws
  {
    guard let program = ChildProcess.find("ffmpeg") else {
      throw EncodingFailure(
        "\(kind.rawValue) needs the ffmpeg program, which is not on the PATH; install it with \"apt install ffmpeg\" or \"brew install ffmpeg\""
      )
    }
    self.sink = sink
    frame = YUVFrame(width: settings.width, height: settings.height)
    (movie, log, audio) = (try ScratchFile(), try ScratchFile(), soundtrack == nil ? nil : try ScratchFile())
    if let audio { try soundtrack?.write(to: audio) }

    func words(_ text: String) -> [String] { text.split(separator: " ").map(String.init) }
    let colors = "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709"
    var arguments = words(
      "-v error -y -f rawvideo -pix_fmt yuv420p \(colors) -s \(frame.width)x\(frame.height) -r \(fps) -i pipe:0"
    )
    if let audio {
      arguments += words("-f s16le -ar \(Soundtrack.rate) -ac 1 -i") + ["file:" + audio.path]
      arguments += words(kind == .mp4 ? "-c:a aac -b:a 96k" : "-c:a libopus -b:a 64k")
    }
    // Quality 100 is all but lossless, and 0 the coarsest that still shows the pieces.
    let loss = Double(100 - (settings.quality ?? 80)) / 100
    let isFast = settings.effort == .fast
    let codec =
      kind == .mp4
      ? "libx264 -preset \(isFast ? "veryfast" : "slow") -tune animation -crf \(Int(12 + loss * 33)) -movflags +faststart"
      : "libvpx-vp9 -deadline \(isFast ? "realtime -cpu-used 8" : "good -cpu-used 3") -row-mt 1 -b:v 0 -crf \(Int(15 + loss * 48))"
    // A fixed thread count keeps the bytes the same on every machine.
    arguments += words(
      "-c:v \(codec) -g \(fps * 10) -threads 4 -pix_fmt yuv420p \(colors) -fflags +bitexact -flags +bitexact")
    for (key, text) in [("title", settings.metadata.title), ("comment", settings.metadata.description)] {
      if let text { arguments += ["-metadata", "\(key)=\(text)"] }
    }
    ffmpeg = try ChildProcess(program, arguments + ["-f", kind.rawValue, "file:" + movie.path], errors: log)
  }

  package func add(_ shot: Shot) throws {
    frame.update(from: shot.canvas, in: shot.changed)
    for _ in 0..<shot.length where !ffmpeg.send(frame.bytes, timeout: 300) {
      throw failure(ffmpeg.stop(grace: 1))
    }
  }

  package func finish() throws {
    let exit = ffmpeg.stop(grace: 600)
    guard exit.isSuccess, try movie.copy(to: sink) > 0 else { throw failure(exit) }
  }

  private func failure(_ exit: ChildProcess.Exit) -> EncodingFailure {
    let said = MemorySink(limit: 1 << 20)
    _ = try? log.copy(to: said)
    let lines = String(decoding: said.bytes, as: UTF8.self).split(whereSeparator: \.isNewline).suffix(3)
    return EncodingFailure(
      "ffmpeg \(exit)"
        + (lines.isEmpty ? " and wrote no video" : ": " + lines.joined(separator: "; ").prefix(600)))
  }
}
