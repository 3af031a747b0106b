import ChessMedia
import Streams

/// From requests to responses, without a socket in sight.
package struct Router: Sendable {
  package let limits: ServerLimits
  /// The built-in sets and those that the operator added.
  let pieceSets: [PieceSet]
  var routes: [Route] = Route.all

  package init(limits: ServerLimits = ServerLimits(), extraPieceSets: [PieceSet] = []) {
    self.limits = limits
    pieceSets =
      extraPieceSets + PieceSet.all.filter { builtIn in !extraPieceSets.contains { $0.name == builtIn.name } }
  }

  /// Nil if the request needs a worker.
  package func immediateResponse(to request: Request) -> Response? {
    do {
      guard case .immediate(let handle) = try route(for: request).handler else { return nil }
      return try handle(request, self).unlessKnown(to: request)
    } catch {
      var response = Self.response(for: error)
      if response.status == 405 {
        response.headers["Allow"] = routes.first { $0.path == request.path }.map {
          $0.method == "GET" ? "GET, HEAD" : $0.method
        }
      }
      return response
    }
  }

  /// - Parameter isAbandoned: Asked now and then, so that nothing is drawn for a client who has left.
  package func response(
    to request: Request, using renderer: Renderer, isAbandoned: @escaping () -> Bool = { false }
  ) -> Response {
    if let response = immediateResponse(to: request) { return response }
    supervise(renderer, isAbandoned: isAbandoned)
    // The hooks hold on to the request, which an idle worker should not.
    defer { (renderer.admission, renderer.checkpoint) = (nil, nil) }
    do {
      try renderer.checkpoint?()
      guard case .work(let handle) = try route(for: request).handler else { throw Refusal(404, "not found") }
      var response = try handle(request, self, renderer)
      response.note(renderer.takeNotices())
      if request.method != "POST" { response.tag() }
      return response.unlessKnown(to: request)
    } catch {
      _ = renderer.takeNotices()
      return Self.response(for: error)
    }
  }

  /// Collects an image, up to the limit on responses.
  func image(as format: Format, _ write: (any ByteSink) throws -> Void) throws -> Response {
    let sink = MemorySink(limit: limits.responseBytes)
    do { try write(sink) } catch is MemorySink.Overflow {
      throw Refusal(400, "the image is larger than the limit of \(limits.responseBytes) bytes")
    }
    return Response(sink.bytes, type: format.mediaType)
  }

  private func route(for request: Request) throws -> Route {
    let routes = routes.filter { $0.path == request.path }
    guard let first = routes.first else { throw Refusal(404, "there is nothing at this address") }
    guard
      let route = routes.first(where: { $0.method == (request.method == "HEAD" ? "GET" : request.method) })
    else {
      throw Refusal(405, "this address takes \(first.method)")
    }
    return route
  }

  private func supervise(_ renderer: Renderer, isAbandoned: @escaping () -> Bool) {
    let (limits, began) = (limits, Stopwatch.now)
    var nextLook = began
    renderer.admission = { frames, bounds in
      let pixels = bounds.width * bounds.height
      let measures = [
        ("pixels", pixels, limits.pixels), ("frames", frames, limits.frames),
        ("pixels in all frames", frames * pixels, limits.work),
      ]
      for (name, amount, limit) in measures where amount > limit {
        throw Refusal(400, "that is about \(amount) \(name), and this server's limit is \(limit)")
      }
    }
    renderer.checkpoint = {
      guard case let now = Stopwatch.now, now >= nextLook else { return }
      nextLook = now + 0.02
      if isAbandoned() { throw Refusal(499, "the client has left") }
      if now - began > limits.seconds {
        throw Refusal(400, "drawing this takes longer than the limit of \(Int(limits.seconds)) s")
      }
    }
  }

  /// A library or ffmpeg that fails is the server's trouble. All else is the request's.
  private static func response(for error: any Error) -> Response {
    if let refusal = error as? Refusal { return Response(status: refusal.status, text: refusal.reason) }
    return Response(status: error is EncodingFailure || error is DrawingError ? 503 : 400, text: "\(error)")
  }
}
