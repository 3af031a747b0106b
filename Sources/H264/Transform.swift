/// The integer transforms (8.5.10 to 8.5.12). Each pass works along the rows and leaves the block
/// transposed, so two passes make a whole transform.
enum BlockTransform {
  @inline(__always) static func forward(_ differences: Block) -> Block {
    @inline(__always) func pass(_ block: Block) -> Block {
      let outerSum = block.column(0) &+ block.column(3)
      let innerSum = block.column(1) &+ block.column(2)
      let outerStep = block.column(0) &- block.column(3)
      let innerStep = block.column(1) &- block.column(2)
      return Block(
        rows: outerSum &+ innerSum, outerStep &+ outerStep &+ innerStep, outerSum &- innerSum,
        outerStep &- innerStep &- innerStep)
    }
    return pass(pass(differences))
  }

  /// From scaled coefficients to differences, rounded exactly as a decoder must.
  @inline(__always) static func inverse(_ coefficients: Block) -> Block {
    @inline(__always) func pass(_ block: Block) -> Block {
      let evenSum = block.column(0) &+ block.column(2)
      let evenStep = block.column(0) &- block.column(2)
      let oddStep = block.column(1) &>> 1 &- block.column(3)
      let oddSum = block.column(1) &+ block.column(3) &>> 1
      return Block(rows: evenSum &+ oddSum, evenStep &+ oddStep, evenStep &- oddStep, evenSum &- oddSum)
    }
    return (pass(pass(coefficients)) &+ 32) &>> 6
  }

  /// Of the sixteen luma DCs. It is its own inverse, but for a factor.
  static func hadamard(_ values: SIMD16<Int32>) -> SIMD16<Int32> {
    @inline(__always) func pass(_ block: SIMD16<Int32>) -> SIMD16<Int32> {
      let leftSum = block.column(0) &+ block.column(1)
      let rightSum = block.column(2) &+ block.column(3)
      let leftStep = block.column(0) &- block.column(1)
      let rightStep = block.column(2) &- block.column(3)
      return SIMD16(
        rows: leftSum &+ rightSum, leftSum &- rightSum, leftStep &- rightStep, leftStep &+ rightStep)
    }
    return pass(pass(values))
  }

  /// Of the four DCs of Cb, in the first row, and of Cr, in the second.
  static func chromaHadamard(_ values: SIMD16<Int32>) -> SIMD16<Int32> {
    func twoByTwo(_ v: SIMD4<Int32>) -> SIMD4<Int32> {
      let upper = SIMD2(v[0] &+ v[1], v[0] &- v[1])
      let lower = SIMD2(v[2] &+ v[3], v[2] &- v[3])
      return SIMD4(lowHalf: upper &+ lower, highHalf: upper &- lower)
    }
    return SIMD16(rows: twoByTwo(values.row(0)), twoByTwo(values.row(1)), .zero, .zero)
  }
}

/// Turns coefficients into levels, and levels into what a decoder takes them for (8.5.9).
struct Quantizer {
  /// Below 10, a level could outgrow Baseline's codes. Near 51, the inverse transform could outgrow 16 bits.
  static let lumaParameters: ClosedRange<Int> = 10...45
  /// chroma_qp_index_offset. A chroma sample colours four pixels, so it is kept a little finer.
  static let chromaOffset: Int = -2

  /// normAdjust4x4 by QP % 6: where row and column are both even, both odd, and mixed.
  private static let steps: [[Int32]] = [
    [10, 16, 13], [11, 18, 14], [13, 20, 16], [14, 23, 18], [16, 25, 20], [18, 29, 23],
  ]
  /// QPc from 30 on (table 8-15).
  private static let highChromaParameters: [Int] = [
    29, 30, 31, 32, 32, 33, 34, 34, 35, 35, 36, 36, 37, 37, 37, 38, 38, 38, 39, 39, 39, 39,
  ]

  private let scales: Block
  /// The reciprocals of the scales and of the transform's gains, shifted left by `shift`.
  private let factors: Block
  private let shift: Int32

  /// - Parameter parameter: QP. Six more double the step.
  init(parameter: Int) {
    var scales = Block.zero
    var factors = Block.zero
    for index in 0..<16 {
      let kind = index % 2 == index / 4 % 2 ? index % 2 : 2
      let step = Self.steps[parameter % 6][kind]
      let divisor = step * [16, 25, 20][kind]
      scales[index] = Int16(truncatingIfNeeded: step << (parameter / 6))
      factors[index] = Int16(truncatingIfNeeded: (1 << 21 + divisor / 2) / divisor)
    }
    self.scales = scales
    self.factors = factors
    shift = Int32(truncatingIfNeeded: 15 + parameter / 6)
  }

  init(chromaBeside lumaParameter: Int) {
    let index = lumaParameter + Self.chromaOffset
    self.init(parameter: index < 30 ? index : Self.highChromaParameters[index - 30])
  }

  /// Rounds up from five eighths of a step, since the smaller level is also the cheaper one.
  @inline(__always) func levels(of coefficients: Block) -> Block {
    let products =
      SIMD16<Int32>(truncatingIfNeeded: coefficients.magnitudes) &* SIMD16(truncatingIfNeeded: factors)
    let magnitudes = Block(truncatingIfNeeded: (products &+ 3 &<< (shift &- 3)) &>> shift)
    let signs = coefficients &>> 15
    return (magnitudes ^ signs) &- signs
  }

  @inline(__always) func scaled(_ levels: Block) -> Block { levels &* scales }

  /// Codes the DCs of a macroblock's luma (8.5.10) or chroma (8.5.11) together. They round to the nearest,
  /// which keeps a flat colour exact.
  func code(dcs: SIMD16<Int32>, isLuma: Bool) -> (levels: Block, scaled: Block) {
    let transform = isLuma ? BlockTransform.hadamard : BlockTransform.chromaHadamard
    let shift = shift + (isLuma ? 2 : 1)
    let coefficients = transform(dcs)
    let signs = coefficients &>> 31
    let magnitudes = (((coefficients ^ signs) &- signs) &* Int32(factors[0]) &+ 1 << (shift - 1)) &>> shift
    let levels = (magnitudes ^ signs) &- signs
    let products = transform(levels) &* Int32(scales[0])
    let scaled = isLuma ? (products &+ 2) &>> 2 : products &>> 1
    return (Block(truncatingIfNeeded: levels), Block(truncatingIfNeeded: scaled))
  }
}
