import Drawing
import H264
import Streams

/// Writes VP9 at a constant rate through the ffmpeg program, which encodes only the distinct frames. A
/// second run puts them into a WebM file, with a byte for each repetition between them.
package enum WebMEncoder {
  private static let container: FFmpeg.VideoContainer = FFmpeg.VideoContainer(
    name: "webm", audioCodec: "libopus -b:a 64k")
  /// Their times must fit into one argument. That is enough for 22 hours.
  private static let mostKeyFrames: Int = 8000

  package static func encode(
    _ clip: any Clip, settings: EncoderSettings, context: EncoderContext, to sink: any ByteSink
  ) throws {
    let pictures = VideoPictures(of: clip, settings: settings, context: context)
    let plan = KeyFramePlan(
      pictures.schedule, interval: pictures.format.fps * VideoFormat.secondsBetweenKeyFrames)
    let arguments = FFmpeg.rawInput(pictures.format) + " -i pipe:0 " + vp9(settings, plan: plan)
    let encoder = try FFmpeg(FFmpeg.words(arguments), container: "ivf", purpose: "webm", context: context)
    var runs = plan.runs[...]
    try pictures.visit { showing in
      let bytes = showing.picture.bytes
      var left = showing.frames
      while left > 0, let run = runs.popFirst() {
        try encoder.send(bytes)
        left -= run
      }
    }
    let distinct = try encoder.finish()

    let audio = settings.hasSound ? try FFmpeg.audio(of: clip, for: container, context: context) : nil
    let muxer = try FFmpeg(
      muxing: "-f ivf", with: audio, as: "-c:v copy \(FFmpeg.colors)", into: container,
      metadata: settings.metadata, purpose: "webm", context: context)
    let repeater = IVFRepeater(runs: plan.runs, to: muxer)
    _ = try distinct.copy(to: repeater)
    try repeater.finish()
    try muxer.finish(to: sink)
  }

  /// Without look-ahead or hidden frames, each frame is one packet and the first of the decoder's references.
  /// A fixed thread count keeps the bytes the same on every machine.
  private static func vp9(_ settings: EncoderSettings, plan: KeyFramePlan) -> String {
    let fps = settings.cadence.fps
    let speed =
      settings.effort == .fast
      ? "-deadline realtime -cpu-used 8 -static-thresh 1 -threads 1"
      : "-deadline good -cpu-used 3 -threads 4 -row-mt 1"
    let rateFactor = 15 + (100 - settings.videoQuality) * 48 / 100
    let keyTimes = plan.keys.prefix(mostKeyFrames).map { "\($0 * 1_000_000 / fps)us" }.joined(separator: ",")
    return
      "-c:v libvpx-vp9 \(speed) -tune-content screen -b:v 0 -crf \(rateFactor) -lag-in-frames 0 -auto-alt-ref 0"
      + " -g \(fps * VideoFormat.secondsBetweenKeyFrames) -force_key_frames \(keyTimes) \(FFmpeg.colors)"
  }
}

/// The frames that are encoded: each distinct picture, and that again wherever a key frame is due.
private struct KeyFramePlan {
  /// How many frames of the video each one stands for.
  private(set) var runs: [Int] = []
  /// Which of them are key frames.
  private(set) var keys: [Int] = []

  init(_ schedule: ConstantRateFrames, interval: Int) {
    var frame = 0
    schedule.visit { _, frames in
      let end = frame + frames
      while frame < end {
        if frame % interval == 0 { keys.append(runs.count) }
        let run = min(end - frame, interval - frame % interval)
        runs.append(run)
        frame += run
      }
    }
  }
}
