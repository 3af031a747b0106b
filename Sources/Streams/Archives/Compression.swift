enum Compression {
  static func codec(for head: UnsafeBufferPointer<UInt8>) -> (any Codec)? {
    if head.starts(with: [0x1F, 0x8B]) { return Gzip() }
    if head.starts(with: "BZh".utf8), head.count > 3, (0x31...0x39).contains(head[3]) { return Bzip2() }
    // Parallel zstd starts with a skippable frame.
    let skippable =
      head.count > 3 && head[0] & 0xF0 == 0x50 && head.dropFirst().starts(with: [0x2A, 0x4D, 0x18])
    return skippable || head.starts(with: [0x28, 0xB5, 0x2F, 0xFD]) ? Zstd() : nil
  }
}
