/// A key that has a hash of its own. A set or a dictionary would otherwise hash it again, with a function that is
/// made to withstand attacks and takes longer than the lookup.
package protocol Digested: Hashable {
  var digest: Int { get }
}

extension Digested {
  package func hash(into hasher: inout Hasher) { hasher.combine(digest) }

  /// The requirement of `Hashable` that collections call.
  @inline(__always) package func _rawHashValue(seed: Int) -> Int {
    let (high, low) = (digest ^ seed).multipliedFullWidth(by: 0x2545_F491_4F6C_DD1D)
    return high ^ Int(truncatingIfNeeded: low)
  }
}

/// A hash as a key.
package struct Digest: Digested, Sendable {
  package let digest: Int

  package init(_ digest: Int) { self.digest = digest }
}
