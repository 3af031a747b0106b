import Drawing
import Encoders
import MP4
import Streams

/// Tells the files that this program made, which it may replace, from all others. The mark counts only in the
/// very place where we write it, so a file that quotes it, or that another program has rewritten, is not ours.
package enum MakersMark {
  private typealias Test = @Sendable (_ head: [UInt8], RegularFile) -> Bool

  /// How each kind of file starts.
  private static let kinds: [(start: [UInt8], isMarked: Test)] = [
    ([0x89] + "PNG\r\n\u{1A}\n".utf8, png), (Array("GIF89a".utf8), gif), (Array("RIFF".utf8), webP),
    ([0, 0, 0], mp4), ([0x1A, 0x45, 0xDF, 0xA3], webM), (Array(Maker.svgOpening.utf8), svg),
    (Array("%PDF-".utf8), pdf), (Array("#".utf8), lastLine(Maker.markdown)), ([0xFF, 0xD8], jpeg),
    (Array(Maker.htmlOpenings.page.utf8), lastLine(Maker.html)),
    (Array(Maker.htmlOpenings.fragment.utf8), lastLine(Maker.html)),
  ]

  /// Reads a few kilobytes at most. False for anything but a regular file, or a link to one.
  package static func isOn(file path: String) -> Bool {
    guard let file = RegularFile(path) else { return false }
    let head = file.bytes(at: 0, count: 1024)
    return kinds.first { head.starts(with: $0.start) }?.isMarked(head, file) ?? false
  }

  /// The chunk after the header.
  private static let png: Test = { head, _ in
    head.dropFirst(33).starts(with: [0, 0, 0, UInt8(Maker.png.utf8.count)] + ("tEXt" + Maker.png).utf8)
  }

  /// The block after the palette and the count of loops.
  private static let gif: Test = { head, _ in
    guard head.count > 13, head[10] & 0x80 != 0 else { return false }
    let application: [UInt8] = [0x21, 0xFF, 11]
    var blocks = head.dropFirst(13 + 6 << Int(head[10] & 7))
    if blocks.starts(with: application + "NETSCAPE2.0".utf8) { blocks = blocks.dropFirst(19) }
    return blocks.starts(with: application + Maker.gif.utf8)
  }

  /// The last chunk.
  private static let webP: Test = { head, file in
    guard head.dropFirst(8).starts(with: "WEBPVP8X".utf8),
      head[4..<8].reversed().bigEndianNumber + 8 == file.size
    else { return false }
    let tail = file.lastBytes(8192)
    guard let start = tail.firstRange(of: Maker.xmp.utf8)?.lowerBound, start >= 8 else { return false }
    let length = tail[start - 4..<start].reversed().bigEndianNumber
    return tail[(start - 8)...].starts(with: "XMP ".utf8) && start + length + length % 2 == tail.count
  }

  /// The end of the segment after the JFIF header.
  private static let jpeg: Test = { head, file in
    let segment = head.dropFirst(JPEGEncoder.headerLength)
    guard segment.starts(with: JPEGEncoder.commentMarker) else { return false }
    let end = JPEGEncoder.headerLength + 2 + segment.dropFirst(2).prefix(2).bigEndianNumber
    let mark = Array(Maker.jpeg(before: file.size - end).utf8)
    return end >= mark.count && file.bytes(at: end - mark.count, count: mark.count) == mark
  }

  private static let mp4: Test = { _, file in file.movieTag("©too") == Array(Maker.name.utf8) }

  /// A tag before the first cluster. ffmpeg copies that into whatever a user makes of the video, but then adds its
  /// version to the name of the writing program. No text can imitate these elements, which are not UTF-8.
  private static let webM: Test = { _, file in
    func element(_ id: [UInt8], _ text: String) -> [UInt8] {
      id + [0x80 | UInt8(text.utf8.count)] + text.utf8
    }
    let head = file.bytes(at: 0, count: 8192)
    guard let cluster = head.firstRange(of: [0x1F, 0x43, 0xB6, 0x75]) else { return false }
    let tag = element([0x45, 0xA3], "ENCODED_BY") + element([0x44, 0x87], Maker.name)
    return [element([0x42, 0x82], "webm"), element([0x57, 0x41], "Lavf"), tag].allSatisfy {
      head[..<cluster.lowerBound].firstRange(of: $0) != nil
    }
  }

  private static let svg: Test = { head, _ in
    head.dropFirst(Maker.svgOpening.utf8.count).drop { $0 != UInt8(ascii: ">") }.dropFirst()
      .starts(with: Maker.svg.utf8)
  }

  private static let pdf: Test = { _, file in
    let lines = file.lastBytes(64).split(separator: UInt8(ascii: "\n")).suffix(4).map(Array.init)
    let wanted = [Maker.pdf.dropLast(), "startxref"].map { Array($0.utf8) }
    return lines.starts(with: wanted) && lines.last == Array("%%EOF".utf8)
  }

  /// - Parameter line: Is made from the length of all before it.
  private static func lastLine(_ line: @escaping @Sendable (Int) -> String) -> Test {
    { _, file in
      let tail = file.lastBytes(64)
      guard let start = tail.dropLast().lastIndex(of: UInt8(ascii: "\n")) else { return false }
      return tail[start...].elementsEqual(line(file.size - tail.count + start).utf8)
    }
  }
}
