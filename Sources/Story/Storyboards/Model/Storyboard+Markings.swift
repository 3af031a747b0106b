import ChessCore

/// Which markings a beat shows.
extension Storyboard {
  /// Its own and those on every position, less the hints that have expired and the stars that are collected.
  /// - Parameter collected: The squares whose stars are gone, if not the beat's.
  package func markings(of beat: Beat, collected: Bitboard? = nil) -> [Marking] {
    guard !markings.isEmpty || !beat.markings.isEmpty else { return [] }
    let gone = collected ?? beat.collected
    return (beat.markings + markings.filter { $0.kind != .symbol(.star) || !gone.contains($0.from) })
      .filter { !($0.lifetime.map { $0 <= beat.expiry } ?? false) }.map(styled)
  }

  package func hasMarkings(where matches: (Marking) -> Bool) -> Bool {
    func hasOne(among markings: [Marking]) -> Bool { markings.contains { matches(styled($0)) } }
    // By index, since a beat is costly to copy.
    return hasOne(among: markings) || beats.indices.contains { hasOne(among: beats[$0].markings) }
  }

  private func styled(_ marking: Marking) -> Marking {
    var marking = marking
    if marking.kind == .ring, markStyle == .fill { marking.kind = .fill }
    return marking
  }

  /// Lets each move after the first beat take the star that it lands on. Taking a line back returns its stars.
  /// - Parameter earlier: The squares whose stars were taken before that.
  mutating func collectStars(after earlier: @autoclosure () -> Bitboard) {
    guard markings.contains(where: { $0.kind == .symbol(.star) }) else { return }
    func depth(of beat: Beat) -> Int { beat.ply + (beat.variation?.count ?? 0) }
    let first = depth(of: beats[0])
    var landings: [(depth: Int, squares: Bitboard)] = [(first, earlier())]
    for index in beats.indices {
      let now = depth(of: beats[index])
      landings.removeAll { $0.depth > now }
      if landings.last?.depth != now {
        landings.append((now, (landings.last?.squares ?? .empty) | beats[index].landings))
      }
      beats[index].collected = landings.last?.squares ?? .empty
    }
  }
}

extension Beat {
  /// The squares that its move put a piece on.
  var landings: Bitboard { changes.landings }
}

extension [Change] {
  var landings: Bitboard {
    reduce(.empty) { squares, change in
      switch change {
      case .moved(_, _, let square), .added(_, _, let square): squares | Bitboard(square)
      case .removed, .promoted: squares
      }
    }
  }
}

extension Marking {
  /// Nil if it stays.
  var lifetime: Double? { seconds.flatMap { $0 > 0 ? $0 : nil } }
}
