extension String {
  /// The text as a part of a line whose other parts it cannot reorder: between Unicode's first-strong isolate
  /// and its pop if anything in it runs from right to left or sets a direction, and otherwise unchanged.
  package var isolated: String {
    guard utf8.contains(where: { $0 >= 0xD6 }),
      unicodeScalars.contains(where: { $0.isRightToLeft || $0.turnsDirection || $0 == "\u{200E}" })
    else { return self }
    var text: String.UnicodeScalarView = "\u{2068}".unicodeScalars
    var open = 0
    var last: Unicode.Scalar = " "
    var isInMove = false
    for (index, scalar) in zip(unicodeScalars.indices, unicodeScalars) {
      // Digits after a right-to-left word go with that word, and "1...e5" would come out as "e5...1".
      if " (\u{A0}".unicodeScalars.contains(last), unicodeScalars[index...].startsNumberedMove {
        text.append("\u{200E}")
      }
      // A sign after a move would go with the paragraph, and "Qh5+" come out as "+Qh5".
      if isInMove, last.isSignOfMove, !scalar.isSignOfMove, scalar != "\u{200E}" { text.append("\u{200E}") }
      let isSquare = ("a"..."h").contains(last) && ("1"..."8").contains(scalar)
      isInMove = isSquare || last == "-" && scalar == "O" || isInMove && ("!"..."Z").contains(scalar)
      last = scalar
      switch scalar.value {
      case 0x2066...0x2068: open += 1
      case 0x2069 where open == 0: continue
      case 0x2069: open -= 1
      // The end of a paragraph ends every isolate, so the next paragraph gets its own.
      case 0x0A, 0x0D, 0x1C...0x1E, 0x85, 0x2029:
        text += repeatElement("\u{2069}", count: open + 1) + [scalar, "\u{2068}"]
        open = 0
        continue
      default: break
      }
      text.append(scalar)
    }
    if isInMove, last.isSignOfMove { text.append("\u{200E}") }
    // A pop also ends the embeddings and overrides that are open inside its isolate.
    text += repeatElement("\u{2069}", count: open + 1)
    return String(text)
  }
}

extension Substring.UnicodeScalarView {
  /// Digits, points, and then a Latin letter or a figurine.
  fileprivate var startsNumberedMove: Bool {
    let head = self[..<(index(startIndex, offsetBy: 12, limitedBy: endIndex) ?? endIndex)]
    let afterNumber: Substring.UnicodeScalarView = head.drop {
      $0.isASCII && $0.properties.numericType != nil
    }
    let move: Substring.UnicodeScalarView = afterNumber.drop { ".… ".unicodeScalars.contains($0) }
    guard afterNumber.startIndex > startIndex, afterNumber.first == "." || afterNumber.first == "…",
      let first = move.first
    else { return false }
    return first.isASCII && first.properties.isAlphabetic || ("♔"..."♟").contains(first)
  }
}

extension Unicode.Scalar {
  fileprivate var isSignOfMove: Bool { "+#!?".unicodeScalars.contains(self) }

  /// Whether it is the right-to-left mark, or in a block that Unicode keeps for such scripts.
  fileprivate var isRightToLeft: Bool {
    switch value {
    case 0x0590...0x08FF, 0x200F, 0xFB1D...0xFDFF, 0xFE70...0xFEFE, 0x10800...0x10FFF, 0x1E800...0x1EFFF: true
    default: false
    }
  }
}
