import Streams

/// Where the thumbnails of one batch go, and as what.
struct ThumbnailDestination: Sendable {
  enum Container {
    case folder(String)
    case archive(String)
    case worksheet(String)
  }

  let container: Container
  let format: Format
  let product: Product

  init(_ batch: Batch) throws {
    guard let output = batch.output else {
      throw UsageError("thumbnails need \(option: "output"): a folder, NAME.tar, NAME.pdf or -")
    }
    let suffix = FilePath.isFolder(output) ? "" : FilePath.suffix(of: output)
    let named = Format.withExtension(suffix)
    let namesDocument = named?.has(.pages) == true
    let chosen = batch.settings.isChosen("format") ? batch.settings.format : nil
    format = chosen ?? (namesDocument ? named : nil) ?? .png
    let wantsSheets = batch.product == .sheet || batch.settings.output.sheet != nil
    let isWorksheet = format.has(.pages) && (namesDocument || wantsSheets)
    let isOneFile = output == "-" || suffix == "tar" || namesDocument
    product = wantsSheets || isWorksheet ? .sheet : .thumbnail
    if isWorksheet {
      container = .worksheet(isOneFile ? output : FilePath.join(output, "worksheet." + format.fileExtension))
    } else {
      container = isOneFile ? .archive(output) : .folder(output)
    }

    if isOneFile, batch.skipsExisting {
      throw UsageError("\(option: "skip-existing") needs a folder for \(option: "output")")
    }
    // An extension must not promise something other than what the file would hold.
    if isWorksheet ? suffix == "tar" : namesDocument {
      throw UsageError(
        "\(option: "output") ends in .\(suffix), but \(option: "format") makes \(isWorksheet ? "one PDF" : "no PDF")"
      )
    }
    if ["gz", "tgz", "bz2", "xz", "zst", "zip"].contains(suffix) {
      throw UsageError(
        "\(option: "output") cannot make a .\(suffix) file; use NAME.tar, or pipe - to a compressor")
    }
    if named != nil, !namesDocument {
      throw UsageError(
        "\(option: "output") takes a folder for the .\(suffix) files, such as out/, or NAME.tar")
    }
  }

  /// Nil when all goes into one file.
  var folder: String? { if case .folder(let path) = container { path } else { nil } }
}
