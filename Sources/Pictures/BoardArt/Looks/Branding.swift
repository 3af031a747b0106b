import Drawing

/// What makes pictures one's own. Whatever is nil is left to the theme, and then to the defaults.
public struct Branding: Hashable, Sendable {
  /// Shown in every picture.
  public var logo: Logo?
  /// For all text.
  public var font: Typeface?
  /// For the current move, the countdown and the like.
  public var accent: Color?
  /// What lies behind board and panels.
  public var background: Background?

  /// Nothing of one's own.
  public init() {}
}

/// An image from a file, known to be readable.
public struct Artwork: Hashable, Sendable {
  package let image: Image
  /// Its width over its height.
  let aspect: Double

  package init(_ image: Image, size: Point) {
    self.image = image
    aspect = size.x / size.y
  }

  /// As large as fits into a rectangle.
  /// - Parameter anchor: Where it goes if there is room to spare, from (0, 0) at the top left to (1, 1).
  func item(fitting box: Rect, anchor: Point) -> Item {
    let height = min(Double(box.height), Double(box.width) / aspect)
    let size = Rect(width: max(Int(height * aspect), 1), height: max(Int(height), 1))
    let corner = box.origin + (box.size - size.size) * anchor
    return Item(
      in: size.offset(x: Int(corner.x), y: Int(corner.y)), isShared: true,
      [.image(image, origin: .zero, size: size.size)])
  }

  /// Its middle, all over a rectangle.
  func item(covering box: Rect) -> Item {
    let height = max(Double(box.height), Double(box.width) / aspect)
    let size = Point(height * aspect, height)
    return Item(in: box, isShared: true, [.image(image, origin: (box.size - size) / 2, size: size)])
  }
}

/// An image in a corner of the picture.
public struct Logo: Hashable, Sendable {
  /// A corner of the picture.
  public enum Corner: String, CaseIterable, Sendable {
    case topLeft = "top-left"
    case topRight = "top-right"
    case bottomLeft = "bottom-left"
    case bottomRight = "bottom-right"

    var isTop: Bool { self == .topLeft || self == .topRight }
    var isLeft: Bool { self == .topLeft || self == .bottomLeft }
    /// From (0, 0) at the top left to (1, 1).
    var anchor: Point { Point(isLeft ? 0 : 1, isTop ? 0 : 1) }
  }

  /// What it shows.
  public var artwork: Artwork
  /// Where it goes.
  public var corner: Corner

  /// Creates a logo.
  public init(_ artwork: Artwork, corner: Corner = .topRight) {
    self.artwork = artwork
    self.corner = corner
  }
}

/// What lies behind board and panels.
public enum Background: Hashable, Sendable {
  /// One colour, whose opacity does not count. Text turns dark or light to suit it.
  case color(Color)
  /// Nothing, in the formats that have transparency. Text lies on plates.
  case transparent
  /// An image, cropped to fill the picture. Text lies on plates.
  case image(Artwork)
}
