import ChessCore
import Drawing
import Storyboards

/// Turns the frames of one storyboard into pictures.
package final class BoardPainter {
  /// A storyboard with the layers that it shows.
  private final class Member {
    let story: Storyboard
    let layers: [Layer]

    init(_ story: Storyboard, look: Look) {
      self.story = story
      layers = Layer.all.filter { $0.isActive(for: story, look: look) }
    }

    var hasSecondHeading: Bool {
      layers.contains { $0.id == .event } && (story.subtitle != nil || layers.contains { $0.id == .opening })
    }

    var fitsOnCard: Bool {
      let told: [LayerID?] = [.event, .opening, .players, .ratings, .status]
      return layers.allSatisfy { ![.heading, .bars, .status].contains($0.panel) || told.contains($0.id) }
        && !story.hasSideLines && story.beats.allSatisfy { $0.countdown == nil }
    }
  }

  package let layout: Layout
  package let storyboard: Storyboard
  let art: LookArt
  let look: Look
  let colors: PanelColors
  let typesetter: any Typesetter
  let memo: Memos = Memos()
  private let cache: LookArtCache
  private let layers: [Layer]
  private var picture: Picture
  private var last: (beat: Int, isMoving: Bool)?

  /// - Parameter cache: Lends the art of a look that has been used before.
  package convenience init(
    _ storyboard: Storyboard, look: Look, typesetter: any Typesetter, cache: LookArtCache
  ) {
    let member = Member(storyboard, look: look)
    let layout = Self.layout(for: [member], from: storyboard.orientation, look: look, typesetter: typesetter)
    self.init(
      storyboard, look: look, layers: member.layers, layout: layout, typesetter: typesetter, cache: cache)
  }

  /// Painters whose boards and panels all lie in the same places.
  package static func series(
    of storyboards: [Storyboard], look: Look, typesetter: any Typesetter, cache: LookArtCache
  ) -> [BoardPainter] {
    let hasPlayers = storyboards.contains(where: \.hasPlayers)
    let members = storyboards.map { story in
      var story = story
      // Bars without names would look broken.
      if hasPlayers, !story.hasPlayers { story.players = BySide { Player(name: story.words.side[$0]) } }
      return Member(story, look: look)
    }
    var layouts: [Side: Layout] = [:]
    return members.map { member in
      let side = member.story.orientation
      let layout = layouts[side] ?? layout(for: members, from: side, look: look, typesetter: typesetter)
      layouts[side] = layout
      return BoardPainter(
        member.story, look: look, layers: member.layers, layout: layout, typesetter: typesetter, cache: cache)
    }
  }

  /// With room for all that any of the storyboards shows.
  private static func layout(for members: [Member], from side: Side, look: Look, typesetter: any Typesetter)
    -> Layout
  {
    let hasSecondHeading = members.contains { $0.hasSecondHeading }
    var panels: Set<Panel> = []
    for member in members { panels.formUnion(member.layers.lazy.compactMap(\.panel)) }
    return LayoutPlanner(
      look: look, orientation: side, panels: panels, headingLines: hasSecondHeading ? 2 : 1,
      setsTask: members.contains { $0.story.solution != nil },
      titleLength: look.isReel ? members.map { $0.story.title?.count ?? 0 }.reduce(0, max) : 0,
      commentLines: { width, unit in
        members.map {
          CommentSetter($0.story, width: width, unit: unit, style: PanelColors(.dark)).lines(with: typesetter)
        }.reduce(1, max)
      },
      captionHeight: { width, unit in
        members[0].story.captionText(width: width, unit: unit).map {
          typesetter.measure($0).lines * Int($0.lineHeight)
        } ?? 0
      }, fitsOnCard: look.isSideBySide && members.allSatisfy { $0.fitsOnCard }
    ).plan()
  }

  private init(
    _ storyboard: Storyboard, look: Look, layers: [Layer], layout: Layout, typesetter: any Typesetter,
    cache: LookArtCache
  ) {
    self.storyboard = storyboard
    self.look = look
    colors = PanelColors(of: look)
    self.layers = layers.filter { $0.suits(layout.board, look: look) }
    self.layout = layout
    self.typesetter = typesetter
    self.cache = cache
    art = cache.art(for: look, board: layout.board)
    picture = Picture(
      width: layout.bounds.width, height: layout.bounds.height, layers: self.layers.map { _ in [] })
    picture.isTransparent = look.shownBackground == .transparent
    picture.seams = layout.board.gridLines.map { layout.board.bounds.y + $0 }
  }

  /// Frames may come in any order, but each costs least after its neighbour.
  package func picture(of frame: Frame) -> Picture {
    let context = LayerContext(painter: self, frame: frame)
    let isMoving = frame.flight != nil
    let isNewBeat = last?.beat != frame.beat
    let isNewEnding =
      isNewBeat
      && (last.map { storyboard.beats[$0.beat].ending != storyboard.beats[frame.beat].ending } ?? true)
    for index in layers.indices {
      let isStale =
        switch layers[index].refresh {
        case .never: last == nil
        case .atEnding: isNewEnding
        case .eachBeat: isNewBeat
        case .eachPhase: isNewBeat || last?.isMoving != isMoving
        case .eachFrame: true
        }
      if isStale { picture.layers[index] = items(ofLayer: index, in: context) }
    }
    last = (frame.beat, isMoving)
    return picture
  }

  /// One beat at rest.
  package func still(ofBeat beat: Int, duration: Double = 1) -> StillClip {
    StillClip(picture(of: Frame(beat: beat)), swatch: swatch, duration: duration)
  }

  /// The first picture before its comment is due, to lie behind a card.
  func backdrop() -> Picture {
    var silent = storyboard
    silent.beats[0].comment = nil
    return BoardPainter(
      silent, look: look, layers: layers, layout: layout, typesetter: typesetter, cache: cache
    )
    .picture(of: Frame(beat: 0))
  }

  /// A palette goes through the beats before the frames do, and panels are costly to lay out.
  private func items(ofLayer index: Int, in context: LayerContext) -> [Item] {
    guard layers[index].refresh == .eachBeat, layers[index].panel != nil else {
      return layers[index].draw(context)
    }
    return memo(SIMD2(index, context.frame.beat)) { layers[index].draw(context) }
  }

  package var swatch: Swatch {
    cache.swatch(for: art, withCoordinates: shows(.coordinates), withTurn: shows(.turn))
  }

  package func shows(_ id: LayerID) -> Bool { layers.contains { $0.id == id } }

  package var hasPanels: Bool { layout.bounds != layout.framedBoard }

  package var showsText: Bool {
    let isLabelled = storyboard.hasMarkings {
      if case .symbol(.text) = $0.kind { true } else { $0.label != nil }
    }
    return isLabelled || [.coordinates, .nags, .countdown, .values].contains(where: shows)
      || !look.customLayers.isEmpty
      || layers.contains { $0.panel != nil && $0.panel != .logo }
  }

  package var showsKnightsArrow: Bool {
    shows(.arrows) && storyboard.hasMarkings { $0.isArrow && $0.from.isKnightsMove(from: $0.to) }
      || storyboard.beats.contains { beat in
        shows(.lastMoveArrow)
          && zip(beat.lastMove, beat.lastMove.dropFirst()).contains { $1.isKnightsMove(from: $0) }
          || shows(.betterMove) && beat.betterMove.map { $0.to.isKnightsMove(from: $0.from) } == true
      }
  }

  package var showsAccent: Bool {
    shows(.lastMove) && storyboard.beats.contains { !$0.lastMove.isEmpty }
      || [.moveList, .graph, .comments, .countdown].contains(where: shows) || layout.narration != nil
      || layout.card != nil && storyboard.task != nil
  }

  /// Whether the status has a line of its own, rather than a place in the winner's bar.
  var showsStatusLine: Bool { layers.contains { $0.id == .status && $0.panel != nil } }
}
