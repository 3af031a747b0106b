import Animator
import ChessCore
import Drawing

extension Layer {
  /// White's winning chances over the whole game, with a cursor on the current move.
  static let graph: Layer = Layer(
    name: "graph", summary: "a graph of the evaluation", isOn: .when { $1.showsGraph }, panel: .graph,
    hasContent: { story in story.evaluations.compactMap(\.self).count >= 2 }, refresh: .eachBeat
  ) { scene in
    guard let panel = scene.layout.graph else { return [] }
    let rect = panel.inset(x: scene.layout.padding, y: scene.layout.padding / 2)
    let (points, chart) = scene.stage.memo("graph") { drawChart(in: rect, scene: scene) }
    let cursor = rect.origin + points[min(scene.beat.ply, points.count - 1)]
    let (weight, radius) = (max(scene.layout.pixels(0.025), 1), max(scene.layout.pixels(0.06), 2))
    let dot = Rect(
      x: Int(cursor.x) - radius, y: Int(cursor.y) - radius, width: 2 * radius, height: 2 * radius)
    return [
      chart,
      Item(
        scene.style.accent,
        in: Rect(x: Int(cursor.x) - weight / 2, y: rect.y, width: weight, height: rect.height)),
      Item(
        in: dot, isShared: true,
        [.fill(.circle(dot.local.centre, radius: Double(radius)), scene.style.accent)]),
    ]
  }

  private static func drawChart(in rect: Rect, scene: Scene) -> ([Point], Item) {
    let (evaluations, size) = (scene.storyboard.evaluations, rect.size)
    var share = 0.5
    let points = evaluations.enumerated().map { index, evaluation in
      share = evaluation?.barShare ?? share
      return Point(Double(index) / Double(evaluations.count - 1), 0.96 - 0.92 * share) * size
    }
    var commands: [Command] = [
      .fill(.rectangle(rect.local), Evaluation.colors.black),
      .fill(.polygon(points + [size, Point(0, size.y)]), Color(0xE4E1DB)),
      .fill(.rectangle(Rect(y: rect.height / 2, width: rect.width, height: 1)), Color(0x96938D)),
    ]
    for (move, point) in zip(scene.storyboard.moves, points.dropFirst()) {
      guard let nag = move.judgement, [.mistake, .blunder, .brilliant].contains(nag) else { continue }
      commands.append(.fill(.circle(point, radius: scene.layout.unit * 0.045), Badge.glyph(nag).color))
    }
    return (points, Item(in: rect, commands))
  }
}
