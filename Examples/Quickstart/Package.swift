// swift-tools-version: 6.3
import PackageDescription

// PGN2GIF_URL is the git URL of pgn2gif. Without it, the checkout that this example is in is used.
let package = Package(
  name: "Quickstart",
  platforms: [.macOS(.v15)],
  dependencies: [
    Context.environment["PGN2GIF_URL"].map { .package(url: $0, branch: "main") }
      ?? .package(name: "pgn2gif", path: "../..")
  ],
  targets: [
    .executableTarget(
      name: "Quickstart",
      dependencies: [
        .product(name: "ChessMedia", package: "pgn2gif"), .product(name: "UCIKit", package: "pgn2gif"),
      ],
      path: "Sources")
  ]
)
