import ChessMedia
import Streams

/// What the options of `thumbnails` add up to: how to draw, and where it goes.
struct ThumbnailPlan {
  private(set) var settings: Settings
  /// Nil when all goes into one file.
  let folder: String?
  let worksheetPath: String?

  init(_ invocation: Invocation) throws {
    guard !invocation.operands.isEmpty else { throw UsageError("name a file, or - for standard input") }
    guard let output = invocation.output else {
      throw UsageError("thumbnails needs --output: a folder, NAME.tar, NAME.pdf or -")
    }
    let suffix = FilePath.isFolder(output) ? "" : FilePath.suffix(of: output)
    settings = invocation.settings
    if !invocation.given.contains("format") { settings.format = suffix == "pdf" ? .pdf : .png }
    if !invocation.given.contains("bare"), settings.look.canvas != nil || settings.look.asksForPanel {
      settings.look.isBare = false
    }
    if settings.size == nil, settings.look.canvas == nil { settings.size = 256 }

    let isOneFile = output == "-" || suffix == "tar" || suffix == "pdf"
    let isWorksheet = settings.format == .pdf && (suffix == "pdf" || settings.sheet != nil)
    // A worksheet's answers name squares, and its boards face both ways.
    settings.look.switches["coordinates"] = settings.look.switches["coordinates"] ?? isWorksheet
    folder = isOneFile || isWorksheet ? nil : output
    worksheetPath = !isWorksheet ? nil : isOneFile ? output : FilePath.join(output, "worksheet.pdf")

    guard settings.ply != .all else {
      throw UsageError("--ply all makes many images of one game; use \"pgn2gif position\"")
    }
    guard !isOneFile || !invocation.skipsExisting else {
      throw UsageError("--skip-existing needs a folder for --output")
    }
    guard settings.sheet == nil || [.png, .svg, .pdf].contains(settings.format) else {
      throw UsageError("--sheet makes png, svg or pdf")
    }
    try Self.check(suffix: suffix, isWorksheet: isWorksheet)
  }

  /// Refuses an output whose extension promises something other than what it would hold.
  private static func check(suffix: String, isWorksheet: Bool) throws {
    if suffix == (isWorksheet ? "tar" : "pdf") {
      throw UsageError(
        "--output ends in .\(suffix), but --format makes \(isWorksheet ? "one PDF" : "no PDF")")
    }
    if ["gz", "tgz", "bz2", "xz", "zst", "zip"].contains(suffix) {
      throw UsageError("--output cannot make a .\(suffix) file; use NAME.tar, or pipe -o - to a compressor")
    }
    if suffix != "pdf", Format.named(suffix) != nil {
      throw UsageError("--output takes a folder for the .\(suffix) files, such as -o out/, or NAME.tar")
    }
  }
}
