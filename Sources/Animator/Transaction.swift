import ChessCore

/// The change from one lineup to another, with one curve and one duration for every piece in it.
///
/// Motion follows from identities alone, which gets castling, en passant, drops, explosions and taking
/// moves back right without a case for each.
public struct Transaction: Sendable {
  private struct Journey {
    let id: PieceID
    let before: Piece?
    let after: Piece?
    let from: Square
    let to: Square

    var distance: Double {
      Double((to.file - from.file) * (to.file - from.file) + (to.rank - from.rank) * (to.rank - from.rank))
        .squareRoot()
    }
    /// Higher is drawn later: travellers above the rest, and a castling king above its rook.
    var height: Int { from == to ? 0 : before?.kind == .king ? 2 : 1 }
  }

  /// The curve.
  public let easing: Easing
  /// The curve's duration in seconds.
  public let duration: Double
  /// The squares whose pieces take no part.
  public let resting: Bitboard

  private let parts: [Journey]
  /// The longest way that a piece goes, in squares.
  private let distance: Double

  /// Works out who moves, vanishes and appears.
  /// - Parameter changes: The move's changes, if there is one. They add only what the lineups cannot show:
  ///   where a piece that is blown up went first.
  public init(
    from old: Lineup, to new: Lineup, changes: [Change] = [], easing: Easing = .snappy,
    duration: Double = 0.18
  ) {
    let touched = old.squares(differingFrom: new)
    var arrivals = touched.compactMap { new[$0] }
    var parts: [Journey] = []
    for member in touched.compactMap({ old[$0] }) {
      let arrival = arrivals.firstIndex { $0.id == member.id }.map { arrivals.remove(at: $0) }
      var to = arrival?.square ?? member.square
      for case .moved(member.id, _, let square) in changes { to = square }
      parts.append(
        Journey(id: member.id, before: member.piece, after: arrival?.piece, from: member.square, to: to))
    }
    parts += arrivals.map { Journey(id: $0.id, before: nil, after: $0.piece, from: $0.square, to: $0.square) }
    self.parts = parts.sorted { $0.height < $1.height }
    self.easing = easing
    self.duration = duration
    resting = new.occupied - touched
    distance = max(parts.map(\.distance).max() ?? 0, 1)
  }

  /// Whether nothing changes.
  public var isEmpty: Bool { parts.isEmpty }

  /// The time from which every piece stays within `tolerance` squares of its place.
  public func settlingTime(tolerance: Double) -> Double {
    isEmpty ? 0 : easing.settlingTime(duration: duration, tolerance: tolerance / distance)
  }

  /// The pieces that take part, from bottom to top, `time` seconds after the start.
  public func sprites(at time: Double) -> [Sprite] {
    sprites(
      progress: easing.progress(at: time, duration: duration),
      hasArrived: duration <= 0 || time >= easing.arrivalTime(duration: duration))
  }

  /// - Parameter hasArrived: Keeps a bouncing piece from bringing back what it took.
  func sprites(progress: Double, hasArrived: Bool) -> [Sprite] {
    let squaresToGo = hasArrived ? 0 : max(1 - progress, 0) * distance
    // A captor that is itself blown up should be seen to get there.
    let reach = parts.contains { $0.after == nil && $0.from != $0.to } ? 0.3 : 0.75
    let remaining = min(max((squaresToGo - 0.04) / reach, 0), 1)
    return parts.compactMap { part in
      let place = BoardPoint(from: part.from, to: part.to, share: progress)
      switch (part.before, part.after) {
      case (let before?, let after?):
        let traveller = after.kind == .pawn ? after : before
        return Sprite(id: part.id, piece: squaresToGo > 0.06 ? traveller : after, place: place, opacity: 1)
      case (let before?, nil):
        return remaining > 0 ? Sprite(id: part.id, piece: before, place: place, opacity: remaining) : nil
      case (nil, let after):
        return after.map {
          Sprite(id: part.id, piece: $0, place: place, opacity: hasArrived ? 1 : min(progress, 1))
        }
      }
    }
  }
}
