extension Settings {
  static let outputOptions: OptionGroup<Settings> = OptionGroup(
    "Output",
    [
      Option(
        "format", "NAME", choices: Format.all.map(\.name),
        help: Format.all.map(\.name).joined(separator: ", ") + "; by default the output's extension decides"
      ) {
        $0.format = try $1.choice(from: Format.all, named: \.name)
      },
      Option("size", "N", help: "the board's edge in pixels, 64 to 4096 (720; thumbnails 256)") {
        $0.size = try $1.integer(in: 64...4096)
      },
      Option("canvas", "WxH", help: "the whole image's size; board and panels are laid out to fill it") {
        let (width, height) = try $1.pair("x", in: 64...4096, example: "1200x630")
        $0.look.canvas = Rect(width: width, height: height)
      },
      Option(
        "effort", "NAME", choices: Effort.allCases.map(\.rawValue),
        help: "fast, or small to spend time on fewer bytes with the same pixels (fast)"
      ) {
        $0.effort = try $1.choice()
      },
      Option(
        "max-bytes", "N",
        help: "the best quality within this size, such as 500K or 8M, with the same moves and duration"
      ) {
        $0.limits.bytes = try $1.amount()
      },
      Option("max-frames", "N", help: "the same for a number of frames") {
        $0.limits.frames = try $1.amount()
      },
      Option("quality", "N", help: "0 to 100: makes WebP lossy, and sets a video's sharpness (80)") {
        $0.quality = try $1.integer(in: 0...100)
      },
      Option("sound", help: "add move, capture and check sounds to a video") { $0.hasSound = try $1.flag() },
      Option(
        "poster", "PLY", choices: ["last", "none"],
        help: "put this position (a number, last or none) first, for places that show one frame"
      ) {
        ($0.poster, $0.wantsPoster) = ($1.text == "none" ? nil : try $1.ply(), false)
      },
    ])
}
