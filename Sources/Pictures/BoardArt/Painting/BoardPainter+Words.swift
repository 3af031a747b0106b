extension BoardPainter {
  /// Whether a layer is on that writes moves out.
  package var showsMoves: Bool {
    look.hasTextBeside || look.isReel || showsStatusLine || shows(.moveList) || shows(.comments)
  }

  /// Whether a layer is on that may have words of ours.
  package var showsWords: Bool {
    showsMoves || [.players, .clocks, .checkCount, .event, .caption].contains(where: shows)
  }
}
