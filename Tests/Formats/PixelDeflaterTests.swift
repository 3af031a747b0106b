import ChessMedia
import TestSupport
import Testing

@testable import Encoders

/// libpng decodes what we compress, and is the plain encoder at the effort `small`.
@Suite struct PixelDeflaterTests {
  /// Runs, copies from near and far, and noise, which fills several blocks.
  private func bitmap(width: Int, height: Int, seed: Int, keepsAlpha: Bool) -> Bitmap {
    var random = Seeded(seed)
    let bitmap = Bitmap(width: width, height: height)
    var index = 0
    while index < width * height {
      let distance = [0, 0, 1, width, Int.random(in: 1...12_000, using: &random)][Int(random.next() % 5)]
      for _ in 0..<min(Int.random(in: 1...(seed % 2 == 0 ? 6 : 200), using: &random), width * height - index)
      {
        let noise = UInt32(truncatingIfNeeded: random.next()) | (keepsAlpha ? 0 : 0xFF00_0000)
        bitmap.pixels[index] = distance == 0 || distance > index ? noise : bitmap.pixels[index - distance]
        index += 1
      }
    }
    return bitmap
  }

  /// The widest rows are longer than deflate's window.
  @Test(
    arguments: [(1, 1), (1, 300), (2, 2), (86, 9), (87, 9), (300, 200), (8191, 5), (11_000, 6)],
    [false, true])
  func everyPixelComesBack(size: (width: Int, height: Int), keepsAlpha: Bool) throws {
    for seed in 0..<2 {
      let bitmap = bitmap(width: size.width, height: size.height, seed: seed, keepsAlpha: keepsAlpha)
      #expect(try Pixels(png: PNGEncoder.encode(bitmap, keepsAlpha: keepsAlpha)) == Pixels(bitmap))
    }
  }

  @Test func aBoardHasThePixelsThatLibpngWrites() throws {
    let (quick, plain) = (try Game().image("size=200"), try Game().image("size=200 effort=small"))
    #expect(try Pixels(png: quick) == Pixels(png: plain) && quick.count < plain.count * 3 / 2)
  }

  @Test func aHuffmanCodeIsCompleteAndNoLongerThanAllowed() {
    #expect(Huffman(counts: [5, 0, 1, 1, 2], longest: 15).codes.map(\.count) == [1, 0, 3, 3, 2])
    let lengths = Huffman(counts: (0..<30).map { 1 << $0 }, longest: 7).codes.map(\.count)
    #expect(lengths.max() == 7 && lengths.map { 128 >> $0 }.reduce(0, +) == 128)
  }
}
