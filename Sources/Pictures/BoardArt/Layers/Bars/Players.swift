import ChessCore
import Drawing
import Storyboards

extension LayerID {
  /// A bar with each player's name and title.
  public static let players: LayerID = LayerID("players", "a bar with each player's name and title")
}

extension Layer {
  static let players: Layer = Layer(
    id: .players, panel: .bars,
    hasContent: { $0.hasPlayers }, refresh: .atEnding
  ) { context in
    context.inBars { side, slots in [Item(context.nameText(of: side), in: slots.name)] }
  }

  /// Says whose bar is whose, with or without names.
  static let barMarkers: Layer = Layer(refresh: .never) { context in
    context.inBars { side, slots in
      let radius = context.layout.unit * 0.11
      return [
        Item(
          in: slots.marker, isShared: true,
          side.disc(at: Point(radius + 1, slots.marker.local.centre.y), radius: radius))
      ]
    }
  }
}

extension Storyboard {
  var hasPlayers: Bool { players.white != nil || players.black != nil }
}

extension PanelColors {
  func color(ofTitle name: String) -> Color { name == "BOT" ? bot : title }
}

extension LayerContext {
  func nameText(of side: Side) -> Text {
    let player = storyboard.players[side]
    let title = player?.title.map { Text.Run($0 + " ", style.color(ofTitle: $0), bold: true) }
    let name = Text.Run(player?.name ?? words.side[side], style.text, bold: true)
    return Text([title, name].compactMap { $0 }, size: layout.unit * 0.28)
  }

  func ratingText(of side: Side) -> Text? {
    storyboard.players[side]?.rating.map { Text($0, style.faintText, size: layout.unit * 0.28) }
  }
}

extension LayerID {
  /// The players' ratings.
  public static let ratings: LayerID = LayerID("ratings", "the players' ratings")
}

extension Layer {
  static let ratings: Layer = Layer(
    id: .ratings,
    isOn: .when { _, look in look.layers[.players] != false },
    panel: .bars, hasContent: { ($0.players.white?.rating ?? $0.players.black?.rating) != nil },
    refresh: .atEnding
  ) { context in
    context.inBars { side, slots in
      guard let text = context.ratingText(of: side), let rect = slots.rating else { return [] }
      return [Item(text, in: rect)]
    }
  }
}
