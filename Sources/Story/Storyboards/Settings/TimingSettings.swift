import Animator

/// When things happen in an animation. Times are in seconds.
public struct TimingSettings: Sendable {
  /// From one move's start to the next, from 0.02 to 3600.
  public var delay: Double = 1
  /// How long the whole lasts, hold and cards included, from 0.1 to 3600. The delay is then whatever gives that,
  /// and real time is scaled to it.
  public var length: Double?
  /// Shows each position for as long as the next move really took, where the file says.
  public var isRealTime: Bool = false
  /// How many times faster than life real time plays, from 0.01 to 10,000.
  public var speed: Double = 1
  /// The longest wait in real time, from 0.1 to 3600.
  public var longestDelay: Double = 10
  /// The spring's duration, up to 60; 0 cuts from position to position.
  public var slide: Double = 0.18
  /// The curve of a slide.
  public var easing: Easing = .snappy
  /// From the last move's start to the end, up to 3600.
  public var hold: Double = 3
  /// The extra pause before a puzzle's answer, up to 3600.
  public var thinkingTime: Double = 3
  /// Frames a second while something moves, from 1 to 240.
  public var fps: Int = 50
  /// How many times it plays, up to 65,535; nil for ever.
  public var plays: Int?
  /// The share of their reading time that comments get, which only a length to keep lowers.
  package var readingShare: Double = 1

  /// A move a second.
  public init() {}

  /// The seconds that a viewer needs for a text, at 17 characters a second.
  package static func readingTime(of text: some StringProtocol) -> Double { 0.8 + Double(text.count) / 17 }
}
