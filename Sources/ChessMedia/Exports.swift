// `import ChessMedia` is all that a program needs.
@_exported import Animator
@_exported import Arguments
@_exported import BoardArt
@_exported import ChessCore
@_exported import Drawing
@_exported import Encoders
@_exported import PGNKit
