import ChessCore
import Drawing
import Storyboards

/// A layer of your own. It is asked for its shapes whenever a move starts, and works in every format and
/// orientation.
///
///     CustomLayer { position, _ in position.legalMoves.compactMap(\.destination).map { .dot($0, .black) } }
public struct CustomLayer: Sendable {
  /// Where a layer lies.
  public enum Level: Sendable {
    /// Above the squares and their highlights.
    case belowPieces
    /// Above the pieces and arrows.
    case abovePieces
  }

  /// Something to draw. Lengths are in squares.
  public struct Shape: Sendable {
    fileprivate var marking: Marking

    private init(
      _ kind: Marking.Kind, on square: Square, to end: Square? = nil, _ color: Color, size: Double? = nil
    ) {
      marking = Marking(kind, on: square, to: end, style: Marking.Style(color))
      marking.size = size.map { $0 > 0 ? min($0, 1) : 0 }
    }

    /// Colours a whole square.
    public static func tint(_ square: Square, _ color: Color) -> Shape { Shape(.fill, on: square, color) }

    /// A disc in the middle of a square.
    public static func dot(_ square: Square, _ color: Color, radius: Double = 0.14) -> Shape {
      Shape(.symbol(.dot), on: square, color, size: radius)
    }

    /// A line from the middle of one square to that of another.
    public static func line(from: Square, to: Square, _ color: Color, width: Double = 0.1) -> Shape {
      Shape(.line, on: from, to: to, color, size: width)
    }

    /// Bold text in the middle of a square.
    public static func label(_ text: String, on square: Square, _ color: Color, size: Double = 0.4) -> Shape {
      Shape(.symbol(.text(text)), on: square, color, size: size)
    }
  }

  fileprivate let level: Level
  fileprivate let shapes: @Sendable (Position, Int) -> [Shape]

  /// Creates a layer.
  /// - Parameters:
  ///   - level: Where it lies.
  ///   - shapes: Is given a position, and the number of main-line plies that led to it.
  public init(
    _ level: Level = .belowPieces, shapes: @escaping @Sendable (_ position: Position, _ ply: Int) -> [Shape]
  ) {
    self.level = level
    self.shapes = shapes
  }
}

extension Layer {
  static func custom(_ level: CustomLayer.Level) -> Layer {
    Layer(isOn: .when { !$1.customLayers.isEmpty }, refresh: .eachBeat) { context in
      context.painter.look.customLayers.filter { $0.level == level }.flatMap {
        context.items(of: $0.shapes(context.beat.position, context.beat.ply).map(\.marking))
      }
    }
  }
}
