import Drawing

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
