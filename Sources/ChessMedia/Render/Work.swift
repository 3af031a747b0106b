/// A storyboard with all that is needed to draw it.
package struct Work {
  let story: Storyboard
  let metadata: Metadata
  let settings: Settings
  var poster: Int?

  /// Settles the format, and with it the limits that apply.
  package init(_ story: Storyboard, metadata: Metadata, settings: Settings, format: Format) {
    var settings = settings
    settings.format = format
    if format == .gif { settings.limits = settings.limits.filled(from: settings.gifLimits) }
    self.story = story
    self.metadata = metadata
    self.settings = settings
  }
}
