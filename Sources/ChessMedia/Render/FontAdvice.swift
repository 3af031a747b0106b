/// Names the package that would supply characters which no installed font has.
enum FontAdvice {
  static func notice(for missing: Set<Unicode.Scalar>) -> String? {
    guard !missing.isEmpty else { return nil }
    let sample = missing.sorted().prefix(4).map { "U+" + String($0.value, radix: 16, uppercase: true) }
      .joined(separator: ", ")
    let packages = Set(missing.map(package)).sorted().joined(separator: " and ")
    return
      "no installed font has \(sample)\(missing.count > 4 ? " and more" : ""), so boxes are drawn; install \(packages)"
  }

  private static func package(for scalar: Unicode.Scalar) -> String {
    switch scalar.value {
    case 0x1100...0x11FF, 0x2E80...0xD7FF, 0xF900...0xFAFF, 0xFF00...0xFFEF, 0x20000...0x3FFFF:
      "fonts-noto-cjk"
    case _ where scalar.properties.isEmojiPresentation: "fonts-noto-color-emoji"
    default: "fonts-noto-core"
    }
  }
}
