import TestSupport
import Testing

@testable import Encoders

@Suite struct CentresTests {
  @Test(arguments: [1, 3, 4, 5, 97, 256]) func theNearestIsThatOfAPlainSearch(count: Int) throws {
    var random = Seeded(count)
    func point() -> SIMD4<Float> { Sample.point(.random(in: 0...0xFFFFFF, using: &random)) }
    let points = (0..<count).map { _ in point() }
    let centres = Centres(points)
    for wanted in points + [Sample.point(0), Sample.point(0xFFFFFF)] + (0..<100).map({ _ in point() }) {
      let least = try #require(points.map { Sample.distance($0, wanted) }.min())
      // The index takes the lowest 8 of a distance's 23 bits.
      #expect(Sample.distance(points[centres.nearest(to: wanted)], wanted) <= least * (1 + 1 / 32768))
    }
  }
}
