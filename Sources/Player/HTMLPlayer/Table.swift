import JSON

/// Values that many positions share, each kept once and known by its index.
struct Table<Value: Hashable> {
  private(set) var values: [Value] = []
  private var indices: [Value: Int] = [:]

  mutating func index(of value: Value) -> Int {
    if let known = indices[value] { return known }
    indices[value] = values.count
    values.append(value)
    return values.count - 1
  }
}

extension JSON {
  init(_ numbers: [Int]) { self = .array(numbers.map { .number(Double($0)) }) }

  /// Lists that form a tree, each as the changes to its parent's, which `edits.js` undoes. A negative number n
  /// removes the element at -1 - n. Any other is a place, and the next number is inserted there.
  init(editsOf lists: [[Int]], parents: [Int]) {
    self = .array(
      lists.indices.map { index in
        JSON(
          lists[index].difference(from: index == 0 ? [] : lists[parents[index]]).flatMap { change in
            switch change {
            case .remove(let place, _, _): [-1 - place]
            case .insert(let place, let value, _): [place, value]
            }
          })
      })
  }

  /// Without spaces, and with nothing in its strings that could end a script element or start a site's template.
  var scriptText: String {
    switch self {
    case .array(let elements): "[" + elements.map(\.scriptText).joined(separator: ",") + "]"
    case .object(let members):
      "{" + members.map { "\"\($0.key)\":" + $0.value.scriptText }.joined(separator: ",") + "}"
    case .string:
      text.unicodeScalars.reduce(into: "") { escaped, scalar in
        switch scalar {
        case "<", "&", "{", "}": escaped += "\\u00" + String(scalar.value, radix: 16)
        default: escaped.unicodeScalars.append(scalar)
        }
      }
    case .null, .bool, .number: text
    }
  }
}
