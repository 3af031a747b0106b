import Drawing

/// The colours of everything around the board.
public enum PanelStyle: String, CaseIterable, Sendable {
  /// Light text on charcoal.
  case dark
  /// Dark text on white.
  case light

  var background: Color { self == .dark ? Color(0x262421) : .white }
  /// A box on the background.
  var card: Color { self == .dark ? Color(0x363430) : Color(0xEEEDEA) }
  /// Behind small pieces of either colour.
  var tray: Color { self == .dark ? Color(0x8A857D) : Color(0xDDDAD4) }
  var text: Color { self == .dark ? Color(0xF0EEEB) : Color(0x1E1D1B) }
  var faintText: Color { self == .dark ? Color(0xA6A39E) : Color(0x6B6863) }
  var title: Color { self == .dark ? Color(0xE0A33B) : Color(0xA86B0A) }
  var bot: Color { self == .dark ? Color(0xCD63D9) : Color(0xB72FC6) }
  /// The current move, and the frame around a side line.
  var accent: Color { Color(0x3277C4) }
  var victory: Color { Color(0x4E8A24) }
}
