import ChessMedia
import JSON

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

  /// A query parameter's last value.
  subscript(name: String) -> String? { query.last { $0.name == name }?.text }

  func json() throws(Refusal) -> JSON {
    let type = headers["content-type"]?.prefix { $0 != ";" && $0 != " " }.lowercased() ?? ""
    guard type == "application/json" || type.hasPrefix("application/") && type.hasSuffix("+json") else {
      throw Refusal(415, "the body must be sent as Content-Type: application/json")
    }
    do { return try JSON(parsing: body) } catch {
      throw Refusal(400, "bad JSON at \(error.line):\(error.column): \(error.reason)")
    }
  }
}

package struct Response: Sendable {
  package var status: Int = 200
  package var headers: [String: String]
  package var body: [UInt8]

  init(_ body: [UInt8], type: String) {
    self.body = body
    headers = ["Content-Type": type, "X-Content-Type-Options": "nosniff"]
  }

  init(status: Int = 200, text: String) {
    self.init(Array((text + "\n").utf8), type: "text/plain; charset=utf-8")
    self.status = status
    if status == 503 { headers["Retry-After"] = "1" }
  }

  init(_ json: JSON) { self.init(Array(json.text.utf8), type: "application/json") }
}

/// A request that will not be served, with the status that says why.
struct Refusal: Error {
  let status: Int
  let reason: String

  init(_ status: Int, _ reason: String) {
    self.status = status
    self.reason = reason
  }
}

/// What one request, and all of them together, may take.
package struct ServerLimits: Sendable {
  package var bodyBytes: Int = 2 << 20
  package var responseBytes: Int = 64 << 20
  /// In one image.
  package var pixels: Int = 2048 * 2560
  package var frames: Int = 20_000
  /// Frames times pixels.
  package var work: Int = 10_000_000_000
  package var seconds: Double = 30
  package var connections: Int = 512
  package var idleSeconds: Int = 15
  /// Requests that wait for a worker.
  package var queue: Int = 128
  /// Bodies and answers held for all clients together.
  package var bufferedBytes: Int = 512 << 20

  package init() {}
}
