import Drawing
import H264

/// The distinct pictures of a clip at a constant rate, in video's colours.
struct VideoPictures {
  /// One of them. The next takes the place of its samples.
  struct Showing {
    let picture: YUVPicture
    /// The same with its alpha. If that is kept, the colours of both are straight.
    let bitmap: Bitmap
    /// Where it may differ from the last.
    let damage: [Rect]
    let movements: [Movement]
    /// How many frames show it.
    let frames: Int
  }

  let format: VideoFormat
  let schedule: ConstantRateFrames

  private let clip: any Clip
  private let context: EncoderContext
  private let keepsAlpha: Bool

  init(of clip: any Clip, settings: EncoderSettings, context: EncoderContext) {
    self.clip = clip
    self.context = context
    keepsAlpha = settings.keepsAlpha
    format = VideoFormat(width: clip.bounds.width, height: clip.bounds.height, fps: settings.cadence.fps)
    schedule = ConstantRateFrames(of: clip, cadence: settings.cadence)
  }

  func visit(_ body: (Showing) throws -> Void) throws {
    let canvas = Canvas(clip.bounds, compositor: context.compositor)
    let samples = YUVPicture(width: format.width, height: format.height)
    var previous: Picture?
    try schedule.visit { moment, frames in
      let picture = try context.picture(of: clip, at: moment)
      let damage = try canvas.show(picture).rects
      let bitmap = keepsAlpha ? canvas.bitmap.straightened() : canvas.bitmap
      samples.update(from: bitmap, in: damage)
      let movements = previous.map(picture.movements(since:)) ?? []
      try body(
        Showing(picture: samples, bitmap: bitmap, damage: damage, movements: movements, frames: frames))
      previous = picture
    }
  }
}
