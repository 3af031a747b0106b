// swift-tools-version: 6.3
import PackageDescription

/// A target in a folder of `Sources`, with those that it may import.
func target(_ path: String, _ imports: [Target.Dependency] = [], exclude: [String] = []) -> Target {
  .target(name: name(at: path), dependencies: imports, path: "Sources/" + path, exclude: exclude)
}

/// A C library, with its Debian and Homebrew packages.
func library(_ path: String, pkgConfig: String? = nil, apt: String, brew: String) -> Target {
  .systemLibrary(
    name: name(at: path), path: "Sources/" + path, pkgConfig: pkgConfig,
    providers: [.apt([apt]), .brew([brew])])
}

func name(at path: String) -> String { String(path.split(separator: "/").last ?? "") }

let package = Package(
  name: "pgn2gif",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "ChessCore", targets: ["ChessCore"]),
    .library(name: "PGNKit", targets: ["PGNKit"]),
    .library(name: "Animator", targets: ["Animator"]),
    .library(name: "UCIKit", targets: ["UCIKit"]),
    .library(name: "ChessMedia", targets: ["ChessMedia"]),
    .library(name: "chessmedia", type: .dynamic, targets: ["CInterface"]),
    .executable(name: "pgn2gif", targets: ["pgn2gif"]),
  ],
  targets: [
    library("CCairo", pkgConfig: "cairo", apt: "libcairo2-dev", brew: "cairo"),
    library("CGif", apt: "libgif-dev", brew: "giflib"),
    library("CLibraries/CArchive", pkgConfig: "libarchive", apt: "libarchive-dev", brew: "libarchive"),
    library("CLibraries/CGLib", pkgConfig: "glib-2.0", apt: "libglib2.0-dev", brew: "glib"),
    library("CLibraries/CIconv", apt: "libc6-dev", brew: "libiconv"),
    library("CLibraries/CJansson", pkgConfig: "jansson", apt: "libjansson-dev", brew: "jansson"),
    library("CLibraries/CLibJPEG", pkgConfig: "libjpeg", apt: "libjpeg-dev", brew: "jpeg-turbo"),
    library("CLibraries/CLibPNG", pkgConfig: "libpng", apt: "libpng-dev", brew: "libpng"),
    .systemLibrary(name: "CMalloc", path: "Sources/CLibraries/CMalloc"),
    library(
      "CLibraries/CMicrohttpd", pkgConfig: "libmicrohttpd", apt: "libmicrohttpd-dev", brew: "libmicrohttpd"),
    library("CLibraries/COpenH264", apt: "libopenh264-dev", brew: "openh264"),
    library("CLibraries/CPango", pkgConfig: "pangocairo", apt: "libpango1.0-dev", brew: "pango"),
    library("CLibraries/CRsvg", pkgConfig: "librsvg-2.0", apt: "librsvg2-dev", brew: "librsvg"),
    library("CLibraries/CUchardet", pkgConfig: "uchardet", apt: "libuchardet-dev", brew: "uchardet"),
    library("CLibraries/CWebP", pkgConfig: "libwebp", apt: "libwebp-dev", brew: "webp"),
    library("CLibraries/CXML", pkgConfig: "libxml-2.0", apt: "libxml2-dev", brew: "libxml2"),
    library("CLibraries/CZlib", apt: "zlib1g-dev", brew: "zlib"),
    target("CLibraries/CHTML", ["CXML"]),
    target("CLibraries/CHTTP", ["CMicrohttpd"]),
    target("CLibraries/CJPEG", ["CLibJPEG"]),
    target("CLibraries/CLanes"),
    target("CLibraries/CPNG", ["CLibPNG"]),

    target("Support/Arguments"),
    target("Support/JSON", ["CJansson", "PlainText"]),
    target("Support/Libc"),
    target("Support/PlainText"),
    .target(
      name: "Streams",
      dependencies: ["CArchive", "CGLib", "CIconv", "CUchardet", "CZlib", "Libc", "PlainText", "Threads"],
      path: "Sources/Support/Streams", linkerSettings: [.linkedLibrary("iconv", .when(platforms: [.macOS]))]),
    target("Support/Threads", ["Libc"]),

    target("ChessCore", ["Libc", "PlainText"]),
    target("PGNKit", ["ChessCore", "CHTML", "Libc", "PlainText", "Streams"]),
    target("Animator", ["ChessCore", "Libc"]),

    target("Input/ChessAnalysis", ["Arguments", "ChessCore", "PGNKit", "Threads", "UCIKit"]),
    target("Input/ChessInput", ["Arguments", "ChessCore", "JSON", "Libc", "PGNKit", "PlainText", "Streams"]),
    target("Input/UCIKit", ["ChessCore", "Streams", "Threads"]),

    target(
      "Story/Storyboards",
      ["Animator", "Arguments", "ChessCore", "ChessInput", "PGNKit", "PlainText", "Words"]),
    target("Story/Words", ["ChessCore"]),

    target(
      "Pictures/BoardArt",
      ["Animator", "ChessCore", "Drawing", "Libc", "PieceArt", "PlainText", "Storyboards", "Words"]),
    target(
      "Pictures/Books",
      [
        "CairoRenderer", "ChessCore", "ChessInput", "Drawing", "PGNKit", "PlainText", "Storyboards",
        "Streams", "Threads", "Words",
      ]),
    target(
      "Pictures/CairoRenderer",
      ["CCairo", "CPango", "CRsvg", "CXML", "Drawing", "Libc", "PlainText", "Threads"]),
    target("Pictures/Drawing", ["PlainText"]),
    target("Pictures/PieceArt", exclude: ["Sets"]),

    target(
      "Formats/Encoders",
      [
        "CairoRenderer", "CGif", "CJPEG", "CLanes", "CPNG", "CWebP", "CZlib", "Drawing", "H264", "Libc",
        "MP4", "PlainText", "Streams", "Threads",
      ]),
    target("Formats/Export", ["CairoRenderer", "Drawing", "Encoders", "H264", "MP4", "Streams"]),
    target("Formats/H264", ["Drawing"]),
    target("Formats/MP4", ["Drawing", "Streams"]),

    target(
      "Player/HTMLPlayer",
      [
        "Animator", "BoardArt", "Books", "ChessCore", "Drawing", "Encoders", "JSON", "PlainText",
        "PlayerScript",
        "Storyboards", "Words",
      ]),
    target("Player/PlayerScript", exclude: ["Files"]),

    target(
      "ChessMedia",
      [
        "Animator", "Arguments", "BoardArt", "Books", "CairoRenderer", "ChessAnalysis", "ChessCore",
        "ChessInput", "Drawing", "Encoders", "Export", "HTMLPlayer", "JSON", "PGNKit", "PlainText",
        "Storyboards",
        "Streams", "Threads", "UCIKit", "Words",
      ]),

    .systemLibrary(name: "CChessMedia", path: "Sources/Frontends/CChessMedia"),
    target(
      "Frontends/CInterface",
      [
        "CairoRenderer", "CChessMedia", "ChessMedia", "CLI", "JSON", "Libc", "PlainText", "Streams",
        "Threads",
      ],
      exclude: ["exports.map"]),
    target(
      "Frontends/CLI",
      [
        "CairoRenderer", "ChessMedia", "CMalloc", "JSON", "Libc", "PlainText", "RenderServer", "Streams",
        "Threads", "UCIKit",
      ]),
    target(
      "Frontends/RenderServer",
      ["ChessMedia", "CHTTP", "JSON", "Libc", "PlainText", "Streams", "Threads", "WorkbenchPage"]),
    target("Frontends/WorkbenchPage", exclude: ["Files"]),
    .executableTarget(name: "pgn2gif", dependencies: ["CLI", "Libc"]),

    // scripts/fuzz links these with libFuzzer.
    .target(
      name: "FuzzReaders",
      dependencies: ["ChessCore", "ChessInput", "PGNKit", "Storyboards", "Streams", "Words"],
      path: "Fuzz/Readers"),
    .target(name: "FuzzRequests", dependencies: ["ChessMedia", "RenderServer"], path: "Fuzz/Requests"),

    .target(name: "TestSupport", path: "Tests/TestSupport"),
    // One target, so that all share the samples. Its folders are those of `Sources`.
    .testTarget(
      name: "SwiftTests",
      dependencies: ["ChessMedia", "CLanes", "COpenH264", "CZlib", "pgn2gif", "RenderServer", "TestSupport"],
      path: "Tests", exclude: ["Browser", "C", "Python", "TestSupport"]),
  ]
)
