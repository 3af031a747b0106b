/// Many files of one order, such as frames, plies or a book's diagrams. They are painted in order, and compressed
/// and written on all cores.
extension Rendering {
  /// Takes a picture, the numbers of the files that show it, and the share of the work that comes before it.
  typealias AddToSeries = (@escaping Compression, _ numbers: Range<Int>, _ share: Double) throws -> Void

  private typealias Lot = [(compression: Compression, numbers: Range<Int>, share: Double)]

  /// The files of a lot, which its thread has let go of.
  private struct Written: @unchecked Sendable {
    let delivery: Delivery
    var sizes: [Int] = []
    var share: Double = 0
  }

  /// A picture costs least after its neighbour, so a thread takes up to so many at a time.
  private static let mostInLot: Int = 16

  /// - Parameter count: About how many pictures there are, or fewer.
  func writeSeries(of count: Int, in bounds: Rect, feed: (AddToSeries) throws -> Void) throws {
    let (makeDelivery, isText) = (delivery.makePart, request.isText)
    let lotSize = min(max(count / context.jobs, 1), Self.mostInLot)
    var next = report.files.count
    try context.spread(over: bounds) { workspace in
      { (lot: Lot) in
        var written = Written(delivery: makeDelivery())
        for (compression, numbers, share) in lot {
          let bytes = try compression(workspace)
          for number in numbers {
            try workspace.checkpoint(0)
            try written.delivery.write(bytes, as: number, isText: isText)
            written.sizes.append(bytes.count)
          }
          written.share = share
        }
        return written
      }
    } deliver: { written in
      delivery.adopt(written.delivery)
      for size in written.sizes {
        report.files[next].byteCount = size
        next += 1
      }
      try context.checkpoint(written.share)
    } feed: { handover in
      var lot: Lot = []
      try feed { compression, numbers, share in
        if handover.isOverdue || lot.count == lotSize { try handover.give(exchange(&lot, with: [])) }
        lot.append((compression, numbers, share))
        report.files += numbers.map { Report.File(number: $0, byteCount: 0) }
      }
      try handover.give(lot, isLast: true)
    }
  }
}
