extension Window {
  /// Opens a text file, or standard input for "-". Compression and wide encodings are undone on the way;
  /// single-byte encodings are left to `LegacyText`, since one file may mix them.
  /// - Parameter encoding: An iconv name that overrides every guess.
  package static func text(path: String, encoding: String? = nil) throws(StreamError) -> Window {
    let name = path == "-" ? "<stdin>" : path
    return try Window(FileSource(path: path, name: name), name: name).unpacked().decoded(from: encoding)
  }

  /// The same for bytes in memory.
  /// - Parameter unpacks: Whether compressed bytes are welcome. A few of them can stand for gigabytes.
  package static func text(
    bytes: [UInt8], name: String, encoding: String? = nil, unpacks: Bool = true
  ) throws(StreamError) -> Window {
    let window = Window(MemorySource(bytes), name: name)
    return try (unpacks ? window.unpacked() : window).decoded(from: encoding)
  }

  /// All bytes of a small file, as they are.
  package static func contents(ofFile path: String, limit: Int) throws(StreamError) -> [UInt8] {
    try Window(FileSource(path: path, name: path), name: path).rest(limit: limit)
  }

  /// All of a small text file, with a wide encoding such as UTF-16 turned into UTF-8.
  package static func wholeText(ofFile path: String, limit: Int) throws(StreamError) -> [UInt8] {
    try Window(FileSource(path: path, name: path), name: path).decoded(from: nil).rest(limit: limit)
  }

  private func rest(limit: Int) throws(StreamError) -> [UInt8] {
    while !isAtEnd, unread.count <= limit { try extend() }
    guard unread.count <= limit else {
      throw StreamError(file: name, reason: "the file is larger than the limit of \(limit >> 20) MiB")
    }
    return Array(unread)
  }

  private func unpacked() throws(StreamError) -> Window {
    guard let packing = Packing(head: try available()) else { return self }
    return Window(try packing.unpack(self), name: name)
  }

  private func decoded(from encoding: String?) throws(StreamError) -> Window {
    let head = try available().prefix(4096)
    var window = self
    if let encoding = encoding ?? Signature.wideEncoding(of: Array(head)) {
      window = Window(try Transcoder(self, from: encoding), name: name)
    }
    if let reason = Signature.reasonToRefuse(Array(try window.available().prefix(4096))) {
      throw StreamError(file: name, reason: reason)
    }
    return window
  }
}
