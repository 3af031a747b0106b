/// The bytes of an SVG or PNG file. Two images are equal only if they are the same object.
package final class Image: Hashable, Sendable {
  /// What messages call it.
  package let name: String
  package let bytes: [UInt8]
  /// Whether it is part of the program, and so known to be sound.
  package let isOurs: Bool

  package init(name: String, bytes: [UInt8], isOurs: Bool = false) {
    self.isOurs = isOurs
    self.name = name
    self.bytes = bytes
  }

  package var isPNG: Bool { bytes.starts(with: [0x89, 0x50, 0x4E, 0x47]) }

  package static func == (one: Image, other: Image) -> Bool { one === other }
  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
