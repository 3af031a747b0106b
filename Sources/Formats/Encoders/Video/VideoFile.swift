import MP4
import Streams

/// A kind of file that ffmpeg writes, under its name there.
enum VideoFile: String {
  case mp4, webm, ivf, wav
  /// Nothing is written.
  case null

  /// Whether the file is as long as it says. After a write has failed, ffmpeg may still end with status 0, and its
  /// log is on the same full disk.
  func isWhole(_ file: RegularFile) -> Bool {
    switch self {
    case .mp4:
      return file.boxes(in: 0..<file.size)?.contains { $0.type == "moov" } == true
    case .webm:
      // A header, and then the segment, whose length takes seven bytes after the one that says so.
      let head = file.bytes(at: 0, count: 128)
      guard let start = head.firstRange(of: [0x18, 0x53, 0x80, 0x67, 0x01])?.upperBound else { return false }
      return start + 7 + head[start...].prefix(7).bigEndianNumber == file.size
    case .ivf:
      var end = IVFRepeater.headerBytes
      while end < file.size {
        end += IVFRepeater.frameHeaderBytes + file.bytes(at: end, count: 4).reversed().bigEndianNumber
      }
      return end == file.size
    case .wav:
      return 8 + file.bytes(at: 4, count: 4).reversed().bigEndianNumber == file.size
    case .null:
      return true
    }
  }
}
