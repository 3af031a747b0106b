import ChessMedia

/// One address of the service.
struct Route: Sendable {
  enum Handler {
    /// Answers from memory, even while every worker is busy.
    case immediate(@Sendable (Request, Router) throws -> Response)
    /// Waits for a worker.
    case work(@Sendable (Request, Router, Renderer) throws -> Response)
  }

  let method: String
  let path: String
  let handler: Handler

  init(_ method: String, _ path: String, _ handler: Handler) {
    self.method = method
    self.path = path
    self.handler = handler
  }

  static let all: [Route] =
    [Route("GET", "/health", .immediate { _, _ in Response(text: "ok") }), RenderRoute.route]
    + LilaGIF.routes + BoardImage.routes + workbench

  private static let workbench: [Route] =
    [CatalogRoute.route, ReadRoute.route, EditRoute.route] + PositionRoutes.routes + Page.routes
}
