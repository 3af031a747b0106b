import Drawing

extension Layer {
  static let ratings: Layer = Layer(
    name: "ratings", summary: "the players' ratings",
    isOn: .when { _, look in look.switches["players"] != false },
    panel: .bars, hasContent: { ($0.players.white?.rating ?? $0.players.black?.rating) != nil },
    refresh: .atEnding
  ) { scene in
    scene.inBars { side, slots in
      guard let text = scene.ratingText(of: side), let rect = slots.rating else { return [] }
      return [Item(text, in: rect)]
    }
  }
}
