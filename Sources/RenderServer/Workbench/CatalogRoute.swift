import ChessMedia
import JSON

/// `GET /api/catalog`: the registries and the option table, from which the page builds its pickers.
enum CatalogRoute {
  static let route: Route = Route(
    "GET", "/api/catalog",
    .immediate { _, router in
      let pieces = router.pieceSets.map { set -> JSON in
        ["name": JSON(set.name), "summary": JSON(set.summary)]
      }
      return Response(
        .object(
          fixed + [
            JSON.KeyedValue("pieces", .array(pieces)),
            JSON.KeyedValue("bodyBytes", JSON(router.limits.bodyBytes)),
          ]))
    })

  /// What is the same in every server.
  private static let fixed: [JSON.KeyedValue] =
    Catalog.all.filter { $0.name != "pieces" }.map { catalog in
      let entries = catalog.entries.map { entry -> JSON in
        let common: JSON = ["name": JSON(entry.name), "summary": JSON(entry.summary)]
        return .object((common.members ?? []) + (details(of: entry.name, in: catalog)?.members ?? []))
      }
      return JSON.KeyedValue(catalog.name, .array(entries))
    } + [
      JSON.KeyedValue(
        "options", .array(SettingOption.groups.flatMap(\.rows).map { describe($0.option.spec) })),
      JSON.KeyedValue("defaults", values(of: Settings())), JSON.KeyedValue("example", JSON(Example.pgn)),
    ]

  private static func details(of name: String, in catalog: Catalog) -> JSON? {
    switch catalog.name {
    case "themes":
      return Theme.all.first { $0.name == name }.map { theme in
        // The page draws no textures, so a tint stands in for hatching.
        let dark = theme.texture == .hatched ? theme.dark.mixed(with: .black, 0.2) : theme.dark
        return ["light": hex(theme.light), "dark": hex(dark), "moved": hex(theme.lastMove)]
      }
    case "formats":
      return Format.named(name).map {
        ["animated": .bool($0.isAnimated), "extension": JSON($0.fileExtension)]
      }
    case "presets":
      var settings = Settings()
      try? settings.set("preset", to: name)
      return ["values": values(of: settings)]
    default: return nil
    }
  }

  /// Where the main pickers stand under these settings, by option name.
  private static func values(of settings: Settings) -> JSON {
    [
      "theme": JSON(settings.theme.name), "pieces": JSON(settings.pieces.name),
      "format": JSON((settings.format ?? .gif).name), "delay": JSON(String(settings.delay)),
      "slide": JSON(String(settings.slide)),
    ]
  }

  private static func describe(_ spec: OptionSpec) -> JSON {
    [
      "name": JSON(spec.name), "placeholder": JSON(spec.placeholder), "help": JSON(spec.help),
      "choices": .array(spec.choices.map(JSON.string)),
    ]
  }

  private static func hex(_ color: Color) -> JSON {
    let rgba = 1 << 32 | Int(color.rgb) << 8 | Int(color.opacity * 255)
    return .string("#" + String(rgba, radix: 16).dropFirst())
  }
}
