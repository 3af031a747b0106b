/// A drawing of a fixed size that can be placed anywhere. It is rasterised once and kept, and two that
/// draw the same are equal, so layers may make theirs afresh.
package final class Art: Digested, Sendable {
  package let width: Int
  package let height: Int
  package let commands: [Command]
  /// Set if the art is one colour all over, which needs no raster.
  package let solid: Color?
  /// `solid` as a premultiplied pixel.
  let pixel: UInt32
  /// Whether it belongs to a look rather than to one game, and is worth keeping between games.
  package let isShared: Bool
  /// Equal for arts in the same colours, whatever their shapes. Not stable between runs.
  package let tone: Int
  /// A hash of what it draws.
  package let digest: Int
  /// A colour of it that a user chose, as 0xRRGGBB. A palette has it exactly, however few its pixels are.
  package let keptColor: UInt32?

  package init(width: Int, height: Int, isShared: Bool = false, keeping: Color? = nil, _ commands: [Command])
  {
    keptColor = keeping?.rgb
    self.width = width
    self.height = height
    self.commands = commands
    self.isShared = isShared
    solid = nil
    pixel = 0
    var tones: Set<Int> = []
    for command in commands { command.collectTones(into: &tones) }
    tone = tones.reduce(0, &+)
    digest = commands.hashValue
  }

  package init(width: Int, height: Int, solid: Color, isKept: Bool = false) {
    keptColor = isKept ? solid.rgb : nil
    self.width = width
    self.height = height
    self.solid = solid
    pixel = solid.pixel
    commands = []
    isShared = true
    tone = ~solid.hashValue
    digest = tone
  }

  /// Stands for an art in a cache, without keeping its images alive.
  package struct Key: Digested, Sendable {
    package let digest: Int
    fileprivate let width: Int
    fileprivate let height: Int
  }

  package var key: Key { Key(digest: digest, width: width, height: height) }

  package static func == (one: Art, other: Art) -> Bool {
    one === other
      || one.digest == other.digest && one.width == other.width && one.height == other.height
        && one.solid == other.solid && one.commands == other.commands
  }
}

extension Command {
  fileprivate func collectTones(into tones: inout Set<Int>) {
    switch self {
    case .fill(_, let color), .stroke(_, let color, _): tones.insert(color.hashValue)
    case .glow(_, let stops): tones.formUnion(stops.map(\.color.hashValue))
    case .text(let text, _): tones.formUnion(text.runs.map { [$0.color].hashValue })
    case .image(let image, _, _): tones.insert(image.hashValue)
    case .group(_, let commands): for command in commands { command.collectTones(into: &tones) }
    }
  }
}
