extension Setup {
  /// The position to draw, in the variant that its fields give away.
  package var diagram: Position { Position(diagram: self, variant: impliedVariant) }
}
