/// Colours among which the nearest to another is found, four at a time.
struct Centres {
  /// Multiplied out, the distance is a centre's own from black, plus the point's, plus a weighted sum of the point's
  /// channels. All terms are multiples of a half and below 2^21, so they are exact.
  private struct Group {
    var own: SIMD4<Float> = SIMD4(repeating: 1e9)
    var red: SIMD4<Float> = .zero
    var green: SIMD4<Float> = .zero
    var blue: SIMD4<Float> = .zero
  }

  private var groups: [Group]

  /// - Parameter points: From 1 to 256, as `Sample.point` gives them.
  init(_ points: [SIMD4<Float>]) {
    groups = Array(repeating: Group(), count: (points.count + 3) / 4)
    for (index, point) in points.enumerated() {
      let own = Sample.distance(point, .zero)
      func weight(of channel: SIMD4<Float>) -> Float {
        Sample.distance(point, channel) - own - Sample.distance(channel, .zero)
      }
      groups[index / 4].own[index % 4] = own + 1
      groups[index / 4].red[index % 4] = weight(of: SIMD4(1, 0, 0, 0))
      groups[index / 4].green[index % 4] = weight(of: SIMD4(0, 1, 0, 0))
      groups[index / 4].blue[index % 4] = weight(of: SIMD4(0, 0, 1, 0))
    }
  }

  /// By `Sample.distance`. The index rides in the low bits of the distance, so a minimum finds both.
  @inline(__always) func nearest(to point: SIMD4<Float>) -> Int {
    let own = Sample.distance(point, .zero)
    var least = SIMD4<Float>(repeating: .infinity)
    var indices = SIMD4<Int32>(0, 1, 2, 3)
    for group in groups {
      let distance = (group.own + own + group.red * point.x) + (group.green * point.y + group.blue * point.z)
      let tagged = unsafeBitCast(
        unsafeBitCast(distance, to: SIMD4<Int32>.self) & ~0xFF | indices, to: SIMD4<Float>.self)
      for lane in 0..<4 { least[lane] = tagged[lane] < least[lane] ? tagged[lane] : least[lane] }
      indices &+= 4
    }
    return Int(min(min(least.x, least.y), min(least.z, least.w)).bitPattern & 0xFF)
  }
}
