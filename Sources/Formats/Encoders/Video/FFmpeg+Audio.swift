import Drawing
import Streams

/// A soundtrack as a video's file takes it.
struct EncodedAudio {
  let track: Soundtrack
  let kind: VideoFile
  let file: ScratchFile
}

extension FFmpeg {
  /// A clip's sound, compressed as it is made, since raw it would take 6 MB a minute. Nil for a silent video.
  static func audio(
    of clip: any Clip, for container: VideoContainer, settings: EncoderSettings, context: EncoderContext
  ) throws -> ScratchFile? {
    guard settings.hasSound || settings.music != nil else { return nil }
    let track = Soundtrack(
      cues: settings.hasSound ? clip.sounds : [], music: settings.music, duration: clip.duration)
    if let last = context.audio, last.track == track, last.kind == container.kind { return last.file }

    let mix = track.hasSpeech || track.music != nil ? try Mix(track, context: context) : nil
    let source =
      mix?.arguments(skipping: container.audioLead)
      ?? words("\(track.input) -af atrim=start_sample=\(container.audioLead)")
    let bitRate = mix == nil ? container.audioKilobits.mono : container.audioKilobits.stereo
    let codec = words("-c:a \(container.audioCodec) -b:a \(bitRate)k \(container.options)")
    let ffmpeg = try FFmpeg(source + codec, to: container.kind, purpose: "sound", context: context)
    try track.write(to: ffmpeg)
    // The mix owns a file that ffmpeg reads.
    let file = try withExtendedLifetime(mix) { try ffmpeg.finish() }
    context.audio = EncodedAudio(track: track, kind: container.kind, file: file)
    return file
  }
}
