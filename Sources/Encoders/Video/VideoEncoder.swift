import Drawing
import Streams

/// Streams frames to the ffmpeg program.
package struct VideoEncoder: Sendable {
  private let container: String
  private let audioCodec: String
  /// From the share of quality that is given up: 0 is all but lossless, and 1 the coarsest that still shows
  /// the pieces.
  private let videoCodec: @Sendable (_ loss: Double, Effort) -> String

  package static let mp4: VideoEncoder = VideoEncoder(container: "mp4", audioCodec: "aac -b:a 96k") {
    loss, effort in
    let preset = effort == .fast ? "veryfast" : "slow"
    return "libx264 -preset \(preset) -tune animation -crf \(Int(12 + loss * 33)) -movflags +faststart"
  }

  package static let webm: VideoEncoder = VideoEncoder(container: "webm", audioCodec: "libopus -b:a 64k") {
    loss, effort in
    let deadline = effort == .fast ? "realtime -cpu-used 8" : "good -cpu-used 3"
    return "libvpx-vp9 -deadline \(deadline) -row-mt 1 -b:v 0 -crf \(Int(15 + loss * 48))"
  }

  package func encode(
    _ clip: any Clip, settings: EncoderSettings, context: EncoderContext, to sink: any ByteSink
  )
    throws
  {
    let audio = settings.hasSound ? try audio(of: clip, context: context) : nil
    var frame = YUVFrame(width: clip.bounds.width, height: clip.bounds.height)
    let arguments = arguments(for: frame, settings: settings, audio: audio)
    let ffmpeg = try FFmpeg(arguments, container: container) { try context.checkpoint(0) }
    let canvas = Canvas(clip.bounds, compositor: context.compositor)
    try ConstantRateFrames(of: clip, fps: settings.cadence.fps).visit { moment, repeats in
      let changed = try canvas.show(context.picture(of: clip, at: moment))
      frame.update(from: canvas.bitmap, in: changed)
      for _ in 0..<repeats { try ffmpeg.send(frame.bytes) }
    }
    try withExtendedLifetime(audio) { try ffmpeg.finish(to: sink) }
  }

  /// The sound is compressed as it is made, since raw it would take 6 MB a minute.
  private func audio(of clip: any Clip, context: EncoderContext) throws -> ScratchFile {
    let arguments = FFmpeg.words("-f s16le -ar \(Soundtrack.rate) -ac 1 -i pipe:0 -c:a \(audioCodec)")
    let ffmpeg = try FFmpeg(arguments, container: container) { try context.checkpoint(0) }
    try Soundtrack(cues: clip.sounds, duration: clip.duration).write(to: ffmpeg)
    return try ffmpeg.finish()
  }

  private func arguments(for frame: YUVFrame, settings: EncoderSettings, audio: ScratchFile?) -> [String] {
    let fps = settings.cadence.fps
    let pixels =
      "-pix_fmt yuv420p -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709"
      + " -chroma_sample_location center"
    var arguments = FFmpeg.words(
      "-f rawvideo \(pixels) -s \(frame.width)x\(frame.height) -r \(fps) -i pipe:0")
    if let audio { arguments += ["-i", "file:" + audio.path, "-c:a", "copy"] }
    let codec = videoCodec(Double(100 - (settings.quality ?? 80)) / 100, settings.effort)
    // A fixed thread count keeps the bytes the same on every machine.
    arguments += FFmpeg.words("-c:v \(codec) -g \(fps * 10) -threads 4 \(pixels)")
    for (key, text) in [("title", settings.metadata.title), ("comment", settings.metadata.description)] {
      if let text { arguments += ["-metadata", "\(key)=\(text)"] }
    }
    return arguments
  }
}
