import Export

/// Warnings of what the sites that presets name would refuse, where no fitting helps.
extension Rendering {
  func noteRefusals(of exported: Exported) {
    let output = settings.output
    guard output.site != nil || output.lengthLimit != nil else { return }
    let isAnimation = request.product.has(.moves) && !request.product.has(.series)
    var refusals = [output.site?.refusal(of: request.format, isAnimation: isAnimation)]
    if request.format.codec.isVideo {
      refusals.append(output.site?.refusal(ofVideoIn: exported.bounds))
      if let seconds = exported.seconds {
        refusals += [output.lengthLimit, output.site?.videos?.length].map { refusal(of: seconds, under: $0) }
      }
    }
    for case let refusal? in refusals { note(Notice(refusal, isWarning: true)) }
  }

  private func refusal(of seconds: Double, under limit: LengthLimit?) -> Message? {
    guard let limit,
      abs(seconds - min(max(seconds, limit.seconds.lowerBound), limit.seconds.upperBound)) > 0.005
    else { return nil }
    let fact = "the video lasts \(String(seconds: seconds, decimals: 2)), and \(limit.noun)"
    guard seconds > limit.seconds.upperBound else {
      return
        "\(fact) must last \(String(seconds: limit.seconds.lowerBound)); raise \(option: settings.timing.length == nil ? "hold" : "length")"
    }
    let cure: Message =
      settings.timing.length != nil
      ? "lower \(option: "length")"
      : !request.product.has(.moves)
        ? "lower \(option: "hold")"
        : settings.isChosen("delay") ? "set \(option: "length"), or \(Self.fewerMoves)" : Self.fewerMoves
    return "\(fact) may last \(String(seconds: limit.seconds.upperBound)); \(cure)"
  }
}
