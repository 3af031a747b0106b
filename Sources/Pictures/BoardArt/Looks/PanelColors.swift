import Drawing
import Libc

/// The colours of everything around the board, chosen so that text can be read on them.
struct PanelColors: Sendable {
  /// What WCAG asks of text.
  private static let leastContrast: Double = 4.5

  /// What text lies on.
  private(set) var background: Color
  /// A box on the background.
  private(set) var card: Color
  /// Behind small pieces of either colour.
  private(set) var tray: Color
  private(set) var text: Color
  private(set) var faintText: Color
  /// Text that stands out: a player's title, the move before a comment.
  private(set) var title: Color
  private(set) var bot: Color
  /// The current move's box, the graph's cursor, and the frame around a side line.
  private(set) var accent: Color = Color(0x3277C4)
  private(set) var textOnAccent: Color = .white
  let draw: Color = Color(0x66625C)
  let victory: Color = Color(0x4E8A24)
  /// Whether `background` has to be laid under the panels, since something else lies behind them.
  private(set) var needsPlates: Bool = false
  private var hasOwnGround: Bool = false

  init(_ style: PanelStyle) {
    let isDark = style == .dark
    background = isDark ? Color(0x262421) : .white
    card = Color(isDark ? 0x363430 : 0xEEEDEA)
    tray = Color(isDark ? 0x8A857D : 0xDDDAD4)
    text = Color(isDark ? 0xF0EEEB : 0x1E1D1B)
    faintText = Color(isDark ? 0xA6A39E : 0x6B6863)
    title = Color(isDark ? 0xE0A33B : 0xA86B0A)
    bot = Color(isDark ? 0xCD63D9 : 0xB72FC6)
  }

  init(of look: Look) {
    let background = look.shownBackground
    if case .color(let ground) = background, look.panels == nil {
      self.init(on: ground.opacity(1))
    } else {
      self = look.isReel && look.panelStyle == .dark ? Self(on: Color(0x141A26)) : Self(look.panelStyle)
      needsPlates = background != nil
    }
    guard let chosen = look.shownAccent?.opacity(1) ?? (look.isReel ? Color(0xFFC83D) : nil) else { return }
    accent = readable(chosen, contrast: 1.5)
    textOnAccent = accent.bestInk
    title = readable(chosen, contrast: 3)
  }

  private init(on ground: Color) {
    let ink = ground.bestInk
    self.init(ink == .white ? .dark : .light)
    background = ground
    hasOwnGround = true
    // On a middling ground, a box that is nearer to the ink would cost the text its contrast.
    let hasRoom = ground.contrast(with: ink) > 7
    card = hasRoom ? ground.mixed(with: ink, 0.08) : ground.mixed(with: ink.bestInk, 0.16)
    text = readable(ink.mixed(with: ground, 0.03))
    faintText = readable(ink.mixed(with: ground, 0.36))
    title = readable(title)
    bot = readable(bot)
    accent = readable(accent, contrast: 1.5)
    textOnAccent = accent.bestInk
  }

  /// A colour that was chosen for text on one of the two styles, made to suit this background.
  func ink(_ color: Color) -> Color { hasOwnGround ? readable(color) : color }

  /// The nearest colour on the way to black or white that stands out from the background.
  private func readable(_ color: Color, contrast: Double = Self.leastContrast) -> Color {
    let ink = background.bestInk
    return (0..<20).lazy.map { color.mixed(with: ink, Double($0) / 20) }
      .first { $0.contrast(with: background) >= contrast } ?? ink
  }
}

extension Color {
  /// WCAG's ratio, from 1 to 21.
  package func contrast(with other: Color) -> Double {
    (max(luminance, other.luminance) + 0.05) / (min(luminance, other.luminance) + 0.05)
  }

  /// Black or white, whichever is easier to read on it.
  var bestInk: Color { contrast(with: .white) >= contrast(with: .black) ? .white : .black }

  private var luminance: Double {
    func linear(_ value: Double) -> Double {
      value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
    }
    return 0.2126 * linear(channels.x) + 0.7152 * linear(channels.y) + 0.0722 * linear(channels.z)
  }
}
