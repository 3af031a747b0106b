import ChessMedia

/// A whole request, decoded.
package struct Request: Sendable {
  package var method: String
  package var path: String
  package var query: [Assignment]
  /// By lower-case name.
  package var headers: [String: String]
  package var body: [UInt8]

  package init(
    method: String = "GET", path: String, query: [Assignment] = [], headers: [String: String] = [:],
    body: [UInt8] = []
  ) {
    self.method = method
    self.path = path
    self.query = query
    self.headers = headers
    self.body = body
  }
}
