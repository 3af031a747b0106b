import PlainText

/// An sRGB colour with straight alpha.
public struct Color: Hashable, Sendable {
  /// Red, green and blue as 0xRRGGBB.
  public let rgb: UInt32
  /// From 0, invisible, to 1.
  public let opacity: Double

  /// A colour from 0xRRGGBB.
  public init(_ rgb: UInt32, opacity: Double = 1) {
    self.rgb = rgb & 0xFF_FFFF
    self.opacity = opacity > 0 ? min(opacity, 1) : 0
  }

  /// Reads `#rrggbb`, `#rgb`, `#rrggbbaa` or a CSS name; the `#` may be left out.
  public init?(hex: some StringProtocol) {
    guard let color = ColorText(hex) else { return nil }
    self.init(color.rgb, opacity: Double(color.alpha ?? .max) / 255)
  }

  /// "#rrggbb", without the opacity.
  package var hex: String { "#" + String(rgb | 1 << 24, radix: 16).dropFirst() }

  /// 0xFFFFFF.
  public static let white: Color = Color(0xFFFFFF)
  /// 0x000000.
  public static let black: Color = Color(0x000000)

  /// The same colour with another opacity.
  public func opacity(_ opacity: Double) -> Color { Color(rgb, opacity: opacity) }

  /// The colour that lies `share` of the way to another.
  public func mixed(with other: Color, _ share: Double) -> Color {
    let share = share > 0 ? min(share, 1) : 0
    let mix = ((channels + (other.channels - channels) * share) * 255).rounded(.toNearestOrEven)
    return Color(UInt32(mix.x) << 16 | UInt32(mix.y) << 8 | UInt32(mix.z), opacity: opacity)
  }

  /// Red, green and blue from 0 to 1.
  package var channels: SIMD3<Double> {
    SIMD3(Double(rgb >> 16), Double(rgb >> 8 & 0xFF), Double(rgb & 0xFF)) / 255
  }

  /// How bright it looks, from 0 to 1.
  package var luma: Double { (channels * SIMD3(0.299, 0.587, 0.114)).sum() }

  /// Premultiplied ARGB, rounded as Cairo rounds it.
  var pixel: UInt32 {
    func byte(_ value: Double) -> UInt32 { UInt32(value * 65535 + 0.5) >> 8 }
    let scaled = channels * opacity
    return byte(opacity) << 24 | byte(scaled.x) << 16 | byte(scaled.y) << 8 | byte(scaled.z)
  }
}
